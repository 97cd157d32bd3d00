"""The record of finished games: its card and page in the launcher, and its panel on a game's last screen."""
