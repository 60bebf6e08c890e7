"""What people keep on this device, and the files in which it travels."""
