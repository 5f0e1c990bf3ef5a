"""bs4 wants this for CSS selectors, and we use bs4 only to decode files."""
