"""The rulebook's page. What it names but does not define, such as a Commit, comes from `journey`."""
