"""Results as text, JSON and HTML. These functions return strings; the command prints them."""
