"""Making a backup, and adding one to what is here. Neither needs a thread or a process."""
