from api.http import routing

router = routing.router("Clubs")
