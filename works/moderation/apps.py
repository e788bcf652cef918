from django.apps import AppConfig


class ModerationConfig(AppConfig):
    name = "works.moderation"
    label = "moderation"
