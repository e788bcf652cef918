from allauth.account import views as allauth_views
from django.urls import include, path, re_path

from tilelight.accounts import api, mailed_links, pages

urlpatterns = [
    path("api/auth/register", api.RegisterView.as_view()),
    path("api/auth/token", api.TokenView.as_view()),
    path("api/auth/guest", api.GuestView.as_view()),
    path("api/auth/guest-session", api.GuestSessionView.as_view()),
    path("api/me", api.MeView.as_view()),
    path("account", pages.account, name="account"),
    path("account/name", pages.rename, name="account-rename"),
    path("account/tokens", pages.create_token, name="account-create-token"),
    path("account/tokens/<slug:token_id>/revoke", pages.revoke_token, name="account-revoke-token"),
    path("account/export", pages.export, name="account-export"),
    path("account/delete", pages.delete, name="account-delete"),
    path("accounts/email/", pages.not_for_guests(allauth_views.email)),
    path("accounts/password/set/", pages.not_for_guests(allauth_views.password_set)),
    path("accounts/signup/", pages.not_for_accounts(allauth_views.signup)),
    re_path(
        r"^accounts/confirm-email/(?P<key>[-:\w]+)/$", mailed_links.ConfirmAddressView.as_view()
    ),
    re_path(
        r"^accounts/password/reset/key/(?P<uidb36>[0-9A-Za-z]+)-(?P<key>.+)/$",
        mailed_links.ResetPasswordView.as_view(),
    ),
    path("accounts/", include("allauth.urls")),
]
