"""Other tools' markup, one file for each family. `cells.markup` chooses among them."""
