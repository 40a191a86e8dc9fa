"""The terminal front end. It draws views and passes on input, and does no arithmetic."""
