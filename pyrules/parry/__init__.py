"""Parry Dice: few hit points, and dice and shields spent to keep them."""
