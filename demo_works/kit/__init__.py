"""The canvas, shapes, colours and motifs that every demo picture is painted with."""
