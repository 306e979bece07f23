"""Finds wins in Crescent, proves losses, and plays as a careful player would."""
