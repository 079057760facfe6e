"""Files for print shops, virtual tabletops and cutting machines, made from the faces that print at home.

Other packages may use `targets.TARGETS`, `exporter.export_game`, and the classes in `options`.
"""
