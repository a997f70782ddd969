"""Mail, Stripe and Fio, as an operator sets them up in the back office."""
