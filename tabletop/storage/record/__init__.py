"""The record of finished games. docs/contributors/saves.md describes its files."""
