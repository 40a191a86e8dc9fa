"""The games that are stored: opening, listing, counting and exporting them."""
