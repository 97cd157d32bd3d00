"""The window as host: it holds the referee and the files, which the table's own widgets never see."""
