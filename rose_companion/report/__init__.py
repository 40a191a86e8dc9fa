"""What `replay` says about a record, as JSON or in words."""
