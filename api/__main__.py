from api.cli.main import cli

if __name__ == "__main__":
    cli()
