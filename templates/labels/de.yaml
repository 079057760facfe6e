Contents: Inhalt
