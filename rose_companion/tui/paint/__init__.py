"""Functions from plain values to styled text. No string here is ever read as markup."""
