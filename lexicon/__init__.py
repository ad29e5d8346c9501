"""What natlog knows about words: the tables and models in this folder."""
