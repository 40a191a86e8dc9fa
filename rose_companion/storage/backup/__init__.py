"""The backup file: what it holds, and how it is packed, checked and unpacked."""
