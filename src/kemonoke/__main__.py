from kemonoke.cli.main import main

main()
