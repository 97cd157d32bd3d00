from tabletop.api import Look, Picture, Prompt, Table


class FeralisLook(Look):
    def layout(self, view, near, decision):
        return Table((), Picture(1, 1))

    def prompt(self, view, decision):
        return Prompt("")

    def narrate(self, event, view):
        return None
