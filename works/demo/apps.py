from django.apps import AppConfig


class DemoConfig(AppConfig):
    name = "works.demo"
    label = "demo"
