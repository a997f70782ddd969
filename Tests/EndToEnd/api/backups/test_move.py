from api.backups.belongings import Belongings, copies, refuses
from support.data import Data, available


def test_a_stopped_servers_data_moves_to_postgres_and_is_no_longer_served_from_sqlite(start_server):
    old = start_server()
    belongings = Belongings(old)
    data = Data(old.data.folder, available("postgres"))

    refuses(data, "move", saying="Stop it first")
    assert data.tables() == []
    old.sign_up().top_up(700)
    # What it last wrote is then in SQLite's log alone.
    old.kill()
    copies(data, "move")

    refuses(old.data, "serve", "--port", "0", saying="moved to PostgreSQL")
    refuses(data, "move", saying="Colletta data")
    moved_rows = data.rows()
    belongings.check_at(start_server(data=data))
    (data.folder / "colletta.db.moved").rename(data.folder / "colletta.db")
    assert moved_rows == old.data.rows()
    assert any('"amount": 700' in entry for entry in moved_rows["journal"])


def test_a_database_in_use_is_refused_and_the_server_starts_again(start_server):
    server, other = start_server(), start_server(database=available("postgres"))
    belongings = Belongings(server)
    server.stop()
    other.stop()
    data = Data(server.data.folder)
    data.postgres_url = other.data.postgres_url
    before = server.data.rows(), other.data.rows()

    refuses(data, "move", saying="holds Colletta data already")

    assert (server.data.rows(), other.data.rows()) == before
    server.start()
    belongings.check_at(server)
