"""Dice: rolling them, and the chances of what they show."""
