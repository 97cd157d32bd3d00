from tabletop.api import Look, Prompt, Table, faces


class TerrorscapeLook(Look):
    def layout(self, view, near, decision):
        return Table((), faces.backdrop())

    def prompt(self, view, decision):
        return Prompt("")

    def narrate(self, event, view):
        return None
