"""What pages and editors draw with."""
