from allauth.account import views as allauth_views
from allauth.mfa.base import views as two_step_views
from allauth.mfa.totp import views as totp_views
from allauth.socialaccount import views as provider_views
from django.urls import include, path, re_path

from tilelight.accounts import api, invitations, mailed_links, pages, single_sign_on, two_step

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
    path("accounts/invitation/<slug:code>/", invitations.open_invitation),
    path("accounts/2fa/", pages.not_for_guests(two_step_views.index)),
    path("accounts/2fa/authenticate/", two_step.ask_for_code),
    path("accounts/2fa/totp/activate/", pages.not_for_guests(totp_views.activate_totp)),
    path("accounts/3rdparty/", pages.not_for_guests(provider_views.connections)),
    path("accounts/oidc/<slug:provider_id>/login/", single_sign_on.start),
    path("accounts/oidc/<slug:provider_id>/login/callback/", single_sign_on.finish),
    re_path(
        r"^accounts/confirm-email/(?P<key>[-:\w]+)/$", mailed_links.ConfirmAddressView.as_view()
    ),
    re_path(
        r"^accounts/password/reset/key/(?P<uidb36>[0-9A-Za-z]+)-(?P<key>.+)/$",
        mailed_links.ResetPasswordView.as_view(),
    ),
    path("accounts/", include("allauth.urls")),
]
