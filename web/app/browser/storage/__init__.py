"""What the device keeps, and files on their way in and out."""
