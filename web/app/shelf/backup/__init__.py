"""Everything on this device, on its way into one file and out of it."""
