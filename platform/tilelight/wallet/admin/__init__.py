from django.contrib import admin

from tilelight.wallet.admin.entries import EntryAdmin
from tilelight.wallet.admin.wallets import WalletAdmin
from tilelight.wallet.models import Entry, Wallet

admin.site.register(Wallet, WalletAdmin)
admin.site.register(Entry, EntryAdmin)
