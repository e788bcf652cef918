from support.works import as_moderator, make_work, painting, picture_file

__all__ = ["as_moderator", "make_work", "painting", "picture_file"]
