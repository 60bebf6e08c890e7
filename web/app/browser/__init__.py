"""The thin layer that touches the browser. Nothing else imports `js` or `pyodide`."""
