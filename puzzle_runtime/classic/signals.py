from django.dispatch import Signal

# table: a race's table has new moves. Its row is locked.
race_table_moved = Signal()
