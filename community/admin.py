from django.contrib import admin

from community.collections.admin import CollectionAdmin
from community.comments.admin import CommentAdmin
from community.gifts.admin import GiftAdmin
from community.models import Collection, Comment, Gift

admin.site.register(Collection, CollectionAdmin)
admin.site.register(Comment, CommentAdmin)
admin.site.register(Gift, GiftAdmin)
