def pytest_addoption(parser):
    parser.addoption("--kills", type=int, default=3, help="How often the torture kills the server.")
    parser.addoption("--seed", type=int, default=1, help="Chooses the operations, faults and generated requests.")
    parser.addoption("--seconds", type=int, default=150, help="How long Schemathesis runs on each database.")
