"""What has happened since a player's last turn."""
