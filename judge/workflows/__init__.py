"""What the commands do. A workflow reports progress through a callback, and returns data."""
