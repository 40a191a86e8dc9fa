"""Who owns which monk, judged by what each player has done."""
