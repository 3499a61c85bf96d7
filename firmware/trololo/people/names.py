"""The names that the box offers from a list, by language. Plain data: it imports nothing."""

# fmt: off
FAMILY = {
    "ru": (
        "Мама", "Папа", "Бабушка", "Дедушка", "Дочка", "Сын", "Сестра", "Брат", "Тётя", "Дядя",
        "Внучка", "Внук", "Гость",
    ),
    "en": (
        "Mum", "Mom", "Dad", "Grandma", "Grandpa", "Daughter", "Son", "Sister", "Brother", "Auntie",
        "Uncle", "Cousin", "Guest",
    ),
}
FIRST_NAMES = {
    "ru": (
        "Алёша", "Алиса", "Андрей", "Аня", "Артём", "Боря", "Ваня", "Варя", "Вера", "Вика", "Вова",
        "Галя", "Гриша", "Даня", "Даша", "Дима", "Ева", "Егор", "Женя", "Илья", "Ира", "Катя",
        "Кирилл", "Коля", "Костя", "Ксюша", "Лена", "Лёва", "Лиза", "Максим", "Марина", "Матвей",
        "Маша", "Миша", "Надя", "Настя", "Наташа", "Никита", "Олег", "Оля", "Паша", "Петя",
        "Полина", "Рома", "Саша", "Света", "Серёжа", "Соня", "Таня", "Тимур", "Федя", "Юля", "Юра",
    ),
    "en": (
        "Adam", "Alex", "Alice", "Amy", "Anna", "Ben", "Charlie", "Chloe", "Chris", "Daniel",
        "David", "Ella", "Emily", "Emma", "Eva", "George", "Grace", "Hannah", "Harry", "Henry",
        "Jack", "James", "Jane", "John", "Kate", "Laura", "Leo", "Lily", "Lucy", "Mark", "Mary",
        "Max", "Mia", "Mike", "Nick", "Noah", "Oliver", "Olivia", "Paul", "Peter", "Rose", "Sam",
        "Sarah", "Sophie", "Tom", "Will", "Zoe",
    ),
}
# fmt: on
ALPHABETS = {"ru": "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ", "en": "ABCDEFGHIJKLMNOPQRSTUVWXYZ"}
