"""The passwords that a guesser tries first."""

# Each is common as it stands, and with any of the endings.
_STEMS = """
    password passw0rd p@ssword p@ssw0rd pa55word pa55w0rd mypassword newpassword passwort
    motdepasse contraseña contrasena senha pass secret changeme letmein welcome default admin
    administrator root user guest login test testing testtest temp hello helloworld whatever
    trustno iloveyou loveyou love sunshine princess superman batman spiderman starwars pokemon
    minecraft fortnite roblox football baseball basketball soccer liverpool chelsea arsenal monkey
    dragon master shadow freedom computer internet chocolate butterfly michael jennifer jessica
    michelle jordan charlie summer winter qwerty qwertz azerty qwe asdf abc abcd abcde abcdef
    dice dicehall
"""
_ENDINGS = ("", "1", "01", "12", "123", "1234", "12345", "123456", "!", "1!", "123!", "@123")
_PATTERNS = """
    1q2w3e4r 1q2w3e4r5t 1q2w3e4r5t6y q1w2e3r4 q1w2e3r4t5 1qaz2wsx 1qazxsw2 zaq12wsx qazwsxedc
    qweasdzxc 123qweasd 1234qwer qwer1234 1234abcd a1b2c3d4 a1234567 a12345678 a123456789
    aa123456 12345678a 123456789a 12345678910 12341234 123123123 12121212 11223344 12344321
    123456123456 147258369 123654789 789456123 asdfasdf passwordpassword
"""
_LISTED = {stem + ending for stem in _STEMS.split() for ending in _ENDINGS} | {*_PATTERNS.split()}
# Any stretch of these is common, in either direction.
_RUNS = ("01234567890", "abcdefghijklmnopqrstuvwxyz", "qwertyuiop", "azertyuiop", "asdfghjkl")


def is_common(password: str) -> bool:
    """Letter case makes no difference: `Password1` is as common as `password1`."""
    lower = password.lower()
    is_run = any(lower in run or lower[::-1] in run for run in _RUNS)
    return lower in _LISTED or is_run or len(set(lower)) == 1
