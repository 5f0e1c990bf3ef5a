"""The balance page. Every finding is drawn from duels solved for the edition being built."""
