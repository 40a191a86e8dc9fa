"""What the phones share all evening, and what each seat may do."""
