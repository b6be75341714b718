-- Sample data. tools.py builds customers.db from it on first use.
CREATE TABLE customers (number INTEGER PRIMARY KEY, company TEXT NOT NULL, plan TEXT NOT NULL);
INSERT INTO customers VALUES
    (1001, 'Example Bakery', 'basic'),
    (1002, 'Voorbeeldgarage Molenstraat', 'premium'),
    (1003, 'Sample Freight', 'premium'),
    (1004, 'Proeftuin De Kade', 'basic');
