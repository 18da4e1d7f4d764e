from playwright.async_api import expect

from tests.browser.steps import button


async def agree(page, label, reason=None):
    """By the keyboard, as a dialog ignores taps at first."""
    dialog = page.get_by_role("dialog")
    if reason:
        await dialog.get_by_label("Reason").fill(reason)
    await button(dialog, label).press("Enter")
    await expect(dialog).to_have_count(0)
