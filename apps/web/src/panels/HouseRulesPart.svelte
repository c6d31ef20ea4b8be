<!-- @component The board has one wording, so there is nothing to fetch. -->
