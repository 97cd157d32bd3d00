"""What several parts of the window share: the theme, keys, file dialogs and the like."""
