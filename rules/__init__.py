"""The bundled games. Import them as `tabletop.games.<id>`, never by this name."""
