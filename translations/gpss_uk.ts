<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="uk" sourcelanguage="en">
<context>
    <name>BlockText</name>
    <message>
        <source>A label is one word that starts with a letter.</source>
        <translation>Мітка — одне слово, що починається з літери.</translation>
    </message>
    <message>
        <source>A blank or a semicolon ends the operands here.</source>
        <translation>Пробіл або крапка з комою тут завершують операнди.</translation>
    </message>
</context>
<context>
    <name>BoxSetter</name>
    <message>
        <source>empty</source>
        <translation>порожньо</translation>
    </message>
</context>
<context>
    <name>BreakpointDialog</name>
    <message>
        <source>The breakpoint is &amp;on</source>
        <translation>Точку зупину &amp;ввімкнено</translation>
    </message>
    <message>
        <source>Breakpoint on Line %1</source>
        <translation>Точка зупину в рядку %1</translation>
    </message>
    <message>
        <source>Breakpoint</source>
        <translation>Точка зупину</translation>
    </message>
    <message>
        <source>Always. Or type one, such as Q$Line &gt; 5</source>
        <translation>Завжди. Або введіть, наприклад, Q$Line &gt; 5</translation>
    </message>
    <message>
        <source>A hit counts only if the condition is true. Hits are counted from the beginning of the run.</source>
        <translation>Спрацювання зараховується, лише якщо умова істинна. Лік іде від початку прогону.</translation>
    </message>
    <message>
        <source>&amp;Condition:</source>
        <translation>&amp;Умова:</translation>
    </message>
    <message>
        <source>Stop from &amp;hit number:</source>
        <translation>Починаючи зі &amp;спрацювання:</translation>
    </message>
</context>
<context>
    <name>ChainBoxes</name>
    <message>
        <source>awaits %1</source>
        <translation>чекає %1</translation>
    </message>
    <message>
        <source>tie</source>
        <translation>вузол</translation>
    </message>
    <message>
        <source>new</source>
        <translation>новий</translation>
    </message>
    <message>
        <source>from FEC</source>
        <translation>із СМП</translation>
    </message>
    <message>
        <source>from CEC</source>
        <translation>із СПП</translation>
    </message>
    <message>
        <source>resumed</source>
        <translation>відновлений</translation>
    </message>
    <message>
        <source>woken</source>
        <translation>розблоковано</translation>
    </message>
    <message>
        <source>Block %1</source>
        <translation>Блок %1</translation>
    </message>
    <message>
        <source>%1, unavailable</source>
        <translation>%1, недоступний</translation>
    </message>
    <message>
        <source>Facility %1, free</source>
        <translation>ОКП %1 вільний</translation>
    </message>
    <message>
        <source>Facility %1, held by %2</source>
        <translation>ОКП %1, власник %2</translation>
    </message>
    <message>
        <source>Storage %1, %2 of %3 free</source>
        <translation>БКП %1, вільно %2 з %3</translation>
    </message>
    <message>
        <source>CEC</source>
        <translation>СПП</translation>
    </message>
    <message>
        <source>Current events chain (CEC)</source>
        <translation>Список поточних подій (СПП)</translation>
    </message>
    <message>
        <source>FEC</source>
        <translation>СМП</translation>
    </message>
    <message>
        <source>Future events chain (FEC)</source>
        <translation>Список майбутніх подій (СМП)</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1, за %2</translation>
    </message>
    <message>
        <source>by priority</source>
        <translation>за пріоритетом</translation>
    </message>
    <message>
        <source>by time</source>
        <translation>за часом</translation>
    </message>
    <message>
        <source>earliest first</source>
        <translation>за порядком надходження</translation>
    </message>
    <message>
        <source>latest first</source>
        <translation>останній — першим</translation>
    </message>
    <message>
        <source>by family</source>
        <translation>за сімействами</translation>
    </message>
    <message>
        <source>Further chains: %1. Transactions on them: %2.</source>
        <translation>Ще списків: %1. Транзактів у них: %2.</translation>
    </message>
    <message>
        <source>%1: place %2 of %3</source>
        <translation>%1: місце %2 з %3</translation>
    </message>
    <message>
        <source>active transaction</source>
        <translation>активний транзакт</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>№</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Час</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Блок</translation>
    </message>
    <message>
        <source>Pr.</source>
        <translation>Пр.</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Пріоритет</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далі</translation>
    </message>
    <message>
        <source>Next block</source>
        <translation>Наступний блок</translation>
    </message>
</context>
<context>
    <name>ChartCut</name>
    <message>
        <source>Best point: %1</source>
        <translation>Найкраща точка: %1</translation>
    </message>
    <message>
        <source>Nearest point: %1</source>
        <translation>Найближча точка: %1</translation>
    </message>
    <message>
        <source>Highest point: %1</source>
        <translation>Максимум: %1</translation>
    </message>
    <message>
        <source>Lowest point: %1</source>
        <translation>Мінімум: %1</translation>
    </message>
</context>
<context>
    <name>ChartData</name>
    <message>
        <source>Series</source>
        <translation>Ряд</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Нижня межа</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Верхня межа</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Runs, traces, checks and formats GPSS models.</source>
        <translation>Виконує, трасує, перевіряє та форматує моделі GPSS.</translation>
    </message>
    <message>
        <source>The dialect, instead of the one that the model suggests</source>
        <translation>Діалект замість того, що визначений за моделлю</translation>
    </message>
    <message>
        <source>The encoding of plain text with no byte order mark, such as windows-1251</source>
        <translation>Кодування тексту без мітки порядку байтів, наприклад windows-1251</translation>
    </message>
    <message>
        <source>Let the model use the files under this folder too</source>
        <translation>Дозволити моделі файли і з цієї теки</translation>
    </message>
    <message>
        <source>The model&apos;s file</source>
        <translation>Файл моделі</translation>
    </message>
    <message>
        <source>The scheduler, instead of the dialect&apos;s</source>
        <translation>Планувальник замість прийнятого в діалекті</translation>
    </message>
    <message>
        <source>A command to perform after the model&apos;s own</source>
        <translation>Команда, що виконується після команд моделі</translation>
    </message>
    <message>
        <source>Stop abnormally after this many block entries</source>
        <translation>Аварійно зупинитися після стількох входів у блоки</translation>
    </message>
    <message>
        <source>The limit on live transactions</source>
        <translation>Межа кількості транзактів, що існують одночасно</translation>
    </message>
    <message>
        <source>Run a model and print its reports</source>
        <translation>Виконати модель і вивести її звіти</translation>
    </message>
    <message>
        <source>The format of the output</source>
        <translation>Формат виведення</translation>
    </message>
    <message>
        <source>Print the chains after each phase</source>
        <translation>Вивести списки подій після кожної фази</translation>
    </message>
    <message>
        <source>Stop after this many rows</source>
        <translation>Зупинитися після стількох рядків</translation>
    </message>
    <message>
        <source>Translate models, and print errors and warnings</source>
        <translation>Відтранслювати моделі й вивести помилки та попередження</translation>
    </message>
    <message>
        <source>Print a model in aligned columns</source>
        <translation>Вивести модель із вирівняними стовпцями</translation>
    </message>
    <message>
        <source>Replace the file instead of printing</source>
        <translation>Замінити файл замість виведення</translation>
    </message>
    <message>
        <source>Compare two points, replication by replication</source>
        <translation>Порівняти дві точки попарно, за повтореннями</translation>
    </message>
    <message>
        <source>Find the smallest value of the factor that keeps the measure under this limit</source>
        <translation>Знайти найменше значення фактора, за якого показник нижчий за цю межу</translation>
    </message>
    <message>
        <source>Print every replication</source>
        <translation>Вивести кожне повторення</translation>
    </message>
    <message>
        <source>Vary a model, replicate it, and print confidence intervals</source>
        <translation>Варіювати модель, повторювати прогони й вивести довірчі інтервали</translation>
    </message>
    <message>
        <source>A factor and its values: NAME=1,2,5 or NAME=1:10</source>
        <translation>Фактор і його значення: NAME=1,2,5 або NAME=1:10</translation>
    </message>
    <message>
        <source>An expression to measure at the end of each run</source>
        <translation>Вираз, що вимірюється наприкінці кожного прогону</translation>
    </message>
    <message>
        <source>Runs at each point</source>
        <translation>Кількість прогонів у кожній точці</translation>
    </message>
    <message>
        <source>The most runs at a point, with --precision</source>
        <translation>Найбільша кількість прогонів у точці за --precision</translation>
    </message>
    <message>
        <source>Reset the statistics at this time</source>
        <translation>Скинути статистику в цей момент</translation>
    </message>
    <message>
        <source>Run only part I of N, written I/N, for merge to join</source>
        <translation>Виконати лише частину I з N (пишеться I/N), щоб потім об’єднати через merge</translation>
    </message>
    <message>
        <source>Write the experiment to this file, and run nothing</source>
        <translation>Записати експеримент у цей файл, нічого не виконуючи</translation>
    </message>
    <message>
        <source>Print Welch&apos;s plot, and suggest a warm-up time</source>
        <translation>Вивести графік Велча й запропонувати тривалість перехідного періоду</translation>
    </message>
    <message>
        <source>Join the outputs of a sweep&apos;s shards</source>
        <translation>Об’єднати результати частин експерименту</translation>
    </message>
    <message>
        <source>The output of a shard</source>
        <translation>Результат однієї частини</translation>
    </message>
    <message>
        <source>Replicate until each half-width is within this percentage of its mean</source>
        <translation>Повторювати, доки півширина кожного інтервалу не стане меншою за цей відсоток від середнього</translation>
    </message>
    <message>
        <source>The seed of the first replication</source>
        <translation>Початкове значення генератора для першого прогону</translation>
    </message>
    <message>
        <source>The random number generator; world keeps GPSS World&apos;s own seeds</source>
        <translation>Генератор випадкових чисел; world зберігає початкові значення самої GPSS World</translation>
    </message>
    <message>
        <source>The computer has no more memory, so the command has stopped.</source>
        <translation>У комп’ютера не залишилося пам’яті, тому команду зупинено.</translation>
    </message>
    <message>
        <source>%1 is not a number. Write it as in 10 or 99.5.</source>
        <translation>%1 — не число. Пишіть, наприклад, 10 або 99.5.</translation>
    </message>
    <message>
        <source>The limit on block entries at one instant; the limit on work is raised in proportion</source>
        <translation>Межа входів у блоки за один момент часу; з нею зростає й межа обчислень</translation>
    </message>
    <message>
        <source>The confidence level of the intervals, in per cent</source>
        <translation>Довірча ймовірність у відсотках</translation>
    </message>
    <message>
        <source>How many runs are made at a time; by default, one for each core</source>
        <translation>Кількість одночасних прогонів; типово по одному на ядро</translation>
    </message>
    <message>
        <source>Add a column of the other chains to the CSV</source>
        <translation>Додати до CSV стовпець інших списків</translation>
    </message>
    <message>
        <source>Run a model, and print its queueing network as JSON</source>
        <translation>Виконати модель і вивести її Q-схему у форматі JSON</translation>
    </message>
    <message>
        <source>Run as if this value were written in the model: NAME=VALUE</source>
        <translation>Виконати так, ніби це значення записано в моделі: ІМ’Я=ЗНАЧЕННЯ</translation>
    </message>
    <message>
        <source>Compare the run with this report of GPSS World, instead of printing it</source>
        <translation>Не друкувати звіт, а порівняти прогін із цим звітом GPSS World</translation>
    </message>
    <message>
        <source>Also warn of all that GPSS World would refuse</source>
        <translation>Попереджати й про все, чого не прийме GPSS World</translation>
    </message>
    <message>
        <source>Write a model as GPSS World&apos;s file, or as plain text</source>
        <translation>Записати модель як файл GPSS World або як звичайний текст</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>Файл, у який записати</translation>
    </message>
    <message>
        <source>The kind of file to write</source>
        <translation>Вид файлу, що записується</translation>
    </message>
    <message>
        <source>The encoding of the plain text that is written; UTF-8 by default</source>
        <translation>Кодування тексту, що записується; типово UTF-8</translation>
    </message>
    <message>
        <source>Print the factors&apos; effects and an analysis of variance</source>
        <translation>Вивести ефекти факторів і дисперсійний аналіз</translation>
    </message>
    <message>
        <source>Print a row for each point and a column for each measure</source>
        <translation>Вивести по рядку на точку й по стовпцю на показник</translation>
    </message>
    <message>
        <source>Search for the point where this expression is least</source>
        <translation>Шукати точку, у якій цей вираз найменший</translation>
    </message>
    <message>
        <source>Search for the point where this expression is greatest</source>
        <translation>Шукати точку, у якій цей вираз найбільший</translation>
    </message>
    <message>
        <source>A limit that the best point must meet: EXPR&lt;=X</source>
        <translation>Обмеження, яке має задовольняти найкраща точка: EXPR&lt;=X</translation>
    </message>
    <message>
        <source>The most runs that the search may make</source>
        <translation>Найбільша кількість прогонів, яку може зробити пошук</translation>
    </message>
    <message>
        <source>full, or fraction:N for a two-level design halved N times</source>
        <translation>full або fraction:N — дворівневий план, скорочений удвічі N разів</translation>
    </message>
    <message>
        <source>Take the points from this CSV file</source>
        <translation>Узяти точки з цього файлу CSV</translation>
    </message>
    <message>
        <source>Reset the statistics after this many of START&apos;s terminations</source>
        <translation>Скинути статистику, коли лічильник завершень зменшиться на це число</translation>
    </message>
    <message>
        <source>The file of a model, or of a lesson (.md)</source>
        <translation>Файл моделі або уроку (.md)</translation>
    </message>
</context>
<context>
    <name>CyclePicture</name>
    <message>
        <source>waits for</source>
        <translation>чекає</translation>
    </message>
    <message>
        <source>held by</source>
        <translation>зайнято</translation>
    </message>
</context>
<context>
    <name>EntityOutline</name>
    <message>
        <source>Facilities</source>
        <translation>Одноканальні пристрої</translation>
    </message>
    <message>
        <source>Storages</source>
        <translation>Багатоканальні пристрої</translation>
    </message>
    <message>
        <source>Queues</source>
        <translation>Черги</translation>
    </message>
    <message>
        <source>User chains</source>
        <translation>Списки користувача</translation>
    </message>
    <message>
        <source>Logic switches</source>
        <translation>Логічні ключі</translation>
    </message>
    <message>
        <source>Savevalues</source>
        <translation>Збережувані величини</translation>
    </message>
    <message>
        <source>Matrices</source>
        <translation>Матриці</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Таблиці</translation>
    </message>
    <message>
        <source>Transaction groups</source>
        <translation>Групи транзактів</translation>
    </message>
    <message>
        <source>Numeric groups</source>
        <translation>Числові групи</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Модель</translation>
    </message>
    <message>
        <source>transactions: %1</source>
        <translation>транзактів: %1</translation>
    </message>
    <message>
        <source>termination count %1</source>
        <translation>лічильник завершень %1</translation>
    </message>
    <message>
        <source>unavailable</source>
        <translation>немає доступу</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>і ще %1</translation>
    </message>
    <message>
        <source>held by transaction %1</source>
        <translation>зайнятий транзактом %1</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>вільний</translation>
    </message>
    <message>
        <source>entries %1, utilisation %2, mean time %3</source>
        <translation>входів %1, завантаження %2, середній час %3</translation>
    </message>
    <message>
        <source>%1 of %2 in use</source>
        <translation>зайнято %1 з %2</translation>
    </message>
    <message>
        <source>entries %1, utilisation %2, mean content %3</source>
        <translation>входів %1, завантаження %2, середній вміст %3</translation>
    </message>
    <message>
        <source>length %1</source>
        <translation>довжина %1</translation>
    </message>
    <message>
        <source>entries %1, longest %2, mean length %3, mean time %4</source>
        <translation>входів %1, найбільша довжина %2, середня довжина %3, середній час %4</translation>
    </message>
    <message>
        <source>set</source>
        <translation>увімкнений</translation>
    </message>
    <message>
        <source>reset</source>
        <translation>вимкнений</translation>
    </message>
    <message>
        <source>members: %1</source>
        <translation>членів: %1</translation>
    </message>
    <message>
        <source>entries %1</source>
        <translation>входів %1</translation>
    </message>
    <message>
        <source>mean %1, standard deviation %2</source>
        <translation>середнє %1, стандартне відхилення %2</translation>
    </message>
    <message>
        <source>elements other than 0: %1</source>
        <translation>ненульових елементів: %1</translation>
    </message>
    <message>
        <source>Blocks that are awaited</source>
        <translation>Блоки, на які чекають</translation>
    </message>
    <message>
        <source>transaction %1</source>
        <translation>транзакт %1</translation>
    </message>
    <message>
        <source>priority %1</source>
        <translation>пріоритет %1</translation>
    </message>
    <message>
        <source>next block: %1</source>
        <translation>наступний блок: %1</translation>
    </message>
    <message>
        <source>blocked on the CEC</source>
        <translation>заблоковані в СПП</translation>
    </message>
    <message>
        <source>among its first %1</source>
        <translation>серед перших %1 у ньому</translation>
    </message>
    <message>
        <source>Ampervariables</source>
        <translation>Амперзмінні</translation>
    </message>
    <message>
        <source>Named values</source>
        <translation>Іменовані величини</translation>
    </message>
</context>
<context>
    <name>Examiner</name>
    <message>
        <source>The clock stays at %1: it never moves during a scan.</source>
        <translation>На таймеру лишається %1: у фазі перегляду він стоїть.</translation>
    </message>
    <message>
        <source>The clock stays at %1: the run has stopped abnormally.</source>
        <translation>На таймеру лишається %1: сталася аварійна зупинка.</translation>
    </message>
    <message>
        <source>The clock goes to %1, the time at the head of the FEC.</source>
        <translation>Таймер переводиться на %1 — час першого транзакта СМП.</translation>
    </message>
    <message>
        <source>Transaction %1 takes %2 from it, so it waits to get the facility back.</source>
        <translation>Транзакт %1 відбирає в нього %2, і він чекає на повернення ОКП.</translation>
    </message>
    <message>
        <source>Block %1 refuses it, because transaction %2 holds %3.</source>
        <translation>Блок %1 не впускає його: транзакт %2 займає %3.</translation>
    </message>
    <message>
        <source>Block %1 refuses it.</source>
        <translation>Блок %1 не впускає його.</translation>
    </message>
    <message>
        <source>It stays in block %1, on the CEC.</source>
        <translation>Він лишається в блоці %1, у СПП.</translation>
    </message>
    <message>
        <source>The transaction stays on the FEC, because its time, %1, has not come.</source>
        <translation>Він лишається у СМП і не рухається: його час, %1, ще не настав.</translation>
    </message>
    <message>
        <source>The transaction&apos;s time has come, so it passes to the CEC. It enters no block until the scan.</source>
        <translation>Його час настав, і він переходить у СПП. До фази перегляду він не входить у жоден блок.</translation>
    </message>
    <message>
        <source>The transaction is on the CEC. A clock update moves no transaction from block to block.</source>
        <translation>Він у СПП. Під час корекції таймера ніхто не переходить із блока в блок.</translation>
    </message>
    <message>
        <source>The transaction stays on its chain, because nothing has freed it.</source>
        <translation>Він лишається у своєму списку: ніщо його не звільнило.</translation>
    </message>
    <message>
        <source>The transaction stays on the CEC, because the run ended before it could go further.</source>
        <translation>Він лишається у СПП: прогін закінчився раніше, ніж він зміг піти далі.</translation>
    </message>
    <message>
        <source>The transaction stays on the CEC, because what it waits for has not changed.</source>
        <translation>Він лишається у СПП: те, на що він чекає, не змінилося.</translation>
    </message>
    <message>
        <source>Nothing stops the transaction before block %1, which destroys it.</source>
        <translation>Ніщо не затримує його до блока %1, який його знищує.</translation>
    </message>
    <message>
        <source>Block %1 delays the transaction by %2, so it waits on the FEC until %3.</source>
        <translation>Блок %1 затримує його на %2, тому він чекає у СМП до %3.</translation>
    </message>
    <message>
        <source>Chance decided its time, %1, so that is not marked.</source>
        <translation>Його час, %1, визначив випадок, тому він не оцінюється.</translation>
    </message>
    <message>
        <source>The chain and the block are right, but the time is not.</source>
        <translation>Список і блок правильні, а час — ні.</translation>
    </message>
    <message>
        <source>Block %1 puts the transaction on the %2 until another transaction frees it.</source>
        <translation>Блок %1 поміщає транзакт у %2, доки його не звільнить інший транзакт.</translation>
    </message>
    <message>
        <source>The transaction gets the facility back, and waits on the FEC for the %1 that it had left, until %2.</source>
        <translation>Транзакт знову отримує ОКП і чекає в СМП решту часу, %1, до %2.</translation>
    </message>
    <message>
        <source>It stays in block %1, and leaves the CEC for the %2.</source>
        <translation>Він залишається в блоці %1 і переходить із СПП у %2.</translation>
    </message>
</context>
<context>
    <name>ExperimentSection</name>
    <message>
        <source>Values of the factor %1: %2.</source>
        <translation>Значення фактора %1: %2.</translation>
    </message>
    <message>
        <source>Replications in all: %1, with seeds from %2.</source>
        <translation>Усього прогонів: %1, початкові числа — від %2.</translation>
    </message>
    <message>
        <source>The statistics are reset at time %1.</source>
        <translation>Статистика скидається в момент %1.</translation>
    </message>
    <message>
        <source>The statistics are reset after this many terminations: %1.</source>
        <translation>Статистика скидається після такої кількості завершень: %1.</translation>
    </message>
    <message>
        <source>Commands after the model&apos;s own: %1.</source>
        <translation>Після команд моделі виконуються: %1.</translation>
    </message>
    <message>
        <source>The intervals have a confidence of %1 %.</source>
        <translation>Довірча ймовірність інтервалів — %1 %.</translation>
    </message>
    <message>
        <source>Results of the experiment</source>
        <translation>Результати експерименту</translation>
    </message>
    <message>
        <source>Points taken from a list: %1.</source>
        <translation>Точок, узятих зі списку: %1.</translation>
    </message>
    <message>
        <source>The goal is to maximise %1.</source>
        <translation>Мета — максимізувати %1.</translation>
    </message>
    <message>
        <source>The goal is to minimise %1.</source>
        <translation>Мета — мінімізувати %1.</translation>
    </message>
    <message>
        <source>Limit: %1.</source>
        <translation>Обмеження: %1.</translation>
    </message>
    <message>
        <source>Only the best points are listed: %1 of %2.</source>
        <translation>Наведено лише найкращі точки: %1 із %2.</translation>
    </message>
</context>
<context>
    <name>ExportCommands</name>
    <message>
        <source>The model has no START, so the lab report has no results.
Add START to the model.</source>
        <translation>У моделі немає START, тому у звіті з роботи немає результатів.
Додайте START до моделі.</translation>
    </message>
    <message>
        <source>Earlier lines that are left out here: %1</source>
        <translation>Попередніх рядків тут не показано: %1</translation>
    </message>
    <message>
        <source>The name of the diagram must end in .svg, .png or .pdf: %1</source>
        <translation>Назва блок-схеми має закінчуватися на .svg, .png або .pdf: %1</translation>
    </message>
</context>
<context>
    <name>Gallery</name>
    <message>
        <source>One server</source>
        <translation>Одноканальна система</translation>
    </message>
    <message>
        <source>A queue at a ticket window: the first model to read.</source>
        <translation>Черга до квиткової каси: модель, з якої варто почати.</translation>
    </message>
    <message>
        <source>A working day</source>
        <translation>Робочий день</translation>
    </message>
    <message>
        <source>A timer segment ends the run at a given time.</source>
        <translation>Сегмент таймера завершує прогін у заданий момент.</translation>
    </message>
    <message>
        <source>The textbook&apos;s scan</source>
        <translation>Перегляд за підручником</translation>
    </message>
    <message>
        <source>Fixed draws, so that the event chains can be followed by hand.</source>
        <translation>Інтервали задано, і списки подій можна простежити вручну.</translation>
    </message>
    <message>
        <source>Several servers</source>
        <translation>Кілька каналів</translation>
    </message>
    <message>
        <source>A storage of tellers, and a table of the time spent.</source>
        <translation>Касири як БКП і таблиця часу перебування.</translation>
    </message>
    <message>
        <source>The M/M/1 queue</source>
        <translation>Система M/M/1</translation>
    </message>
    <message>
        <source>Exponential times and a warm-up, checked against theory.</source>
        <translation>Експоненційні часи й перехідний період, звірка з теорією.</translation>
    </message>
    <message>
        <source>A limited queue</source>
        <translation>Обмежена черга</translation>
    </message>
    <message>
        <source>TEST turns customers away when there is no room.</source>
        <translation>TEST відмовляє клієнтам, коли немає місця.</translation>
    </message>
    <message>
        <source>Inspection and rework</source>
        <translation>Контроль і доопрацювання</translation>
    </message>
    <message>
        <source>TRANSFER sends a share of the flow another way.</source>
        <translation>TRANSFER спрямовує частку потоку іншим шляхом.</translation>
    </message>
    <message>
        <source>Priorities</source>
        <translation>Пріоритети</translation>
    </message>
    <message>
        <source>Urgent patients go ahead of those who wait.</source>
        <translation>Термінові пацієнти проходять раніше за тих, хто чекає.</translation>
    </message>
    <message>
        <source>Functions and parameters</source>
        <translation>Функції та параметри</translation>
    </message>
    <message>
        <source>Distributions given as tables, a parameter and a loop.</source>
        <translation>Розподіли, задані таблицями, параметр і цикл.</translation>
    </message>
    <message>
        <source>The shortest queue</source>
        <translation>Найкоротша черга</translation>
    </message>
    <message>
        <source>SELECT chooses one of several tills.</source>
        <translation>SELECT вибирає одну з кількох кас.</translation>
    </message>
    <message>
        <source>A traffic light</source>
        <translation>Світлофор</translation>
    </message>
    <message>
        <source>A logic switch opens and shuts a GATE.</source>
        <translation>Логічний ключ відкриває й закриває GATE.</translation>
    </message>
    <message>
        <source>Machine repair</source>
        <translation>Ремонт верстатів</translation>
    </message>
    <message>
        <source>A closed system: the same transactions go round and round.</source>
        <translation>Замкнена система: ті самі транзакти ходять по колу.</translation>
    </message>
    <message>
        <source>Stock control</source>
        <translation>Керування запасами</translation>
    </message>
    <message>
        <source>Savevalues, and a TEST that waits for its condition.</source>
        <translation>Збережувані величини й TEST, що чекає на свою умову.</translation>
    </message>
    <message>
        <source>Breakdowns</source>
        <translation>Поломки</translation>
    </message>
    <message>
        <source>PREEMPT interrupts a job, which later resumes.</source>
        <translation>PREEMPT перериває роботу, яка потім продовжується.</translation>
    </message>
    <message>
        <source>Work in parallel</source>
        <translation>Паралельна робота</translation>
    </message>
    <message>
        <source>SPLIT divides an order and ASSEMBLE joins it.</source>
        <translation>SPLIT ділить замовлення, а ASSEMBLE збирає його.</translation>
    </message>
    <message>
        <source>Keeping in step</source>
        <translation>Синхронізація</translation>
    </message>
    <message>
        <source>Two parts of an order wait for each other at MATCH.</source>
        <translation>Дві частини замовлення чекають одна на одну в блоках MATCH.</translation>
    </message>
    <message>
        <source>Shortest job first</source>
        <translation>Спочатку короткі завдання</translation>
    </message>
    <message>
        <source>A user chain gives a queue an order of its own.</source>
        <translation>Список користувача задає черзі власний порядок.</translation>
    </message>
    <message>
        <source>A job shop</source>
        <translation>Механічний цех</translation>
    </message>
    <message>
        <source>Matrices hold the routes and times of the parts.</source>
        <translation>Маршрути й часи обробки деталей зберігаються в матрицях.</translation>
    </message>
    <message>
        <source>An experiment in PLUS</source>
        <translation>Експеримент мовою PLUS</translation>
    </message>
    <message>
        <source>A procedure, repeated runs and an analysis of variance.</source>
        <translation>Процедура, повторні прогони й дисперсійний аналіз.</translation>
    </message>
    <message>
        <source>A water tank</source>
        <translation>Бак із водою</translation>
    </message>
    <message>
        <source>INTEGRATE follows a quantity that changes continuously.</source>
        <translation>INTEGRATE стежить за величиною, що змінюється неперервно.</translation>
    </message>
    <message>
        <source>Classic GPSS</source>
        <translation>Класичний GPSS</translation>
    </message>
    <message>
        <source>A telephone exchange, written as on punched cards.</source>
        <translation>Телефонна станція, записана як на перфокартах.</translation>
    </message>
    <message>
        <source>GPSS/PC</source>
        <translation>GPSS/PC</translation>
    </message>
    <message>
        <source>Numbered lines, and a choice between two weighbridges.</source>
        <translation>Нумеровані рядки й вибір між двома автовагами.</translation>
    </message>
    <message>
        <source>GPSS/H</source>
        <translation>GPSS/H</translation>
    </message>
    <message>
        <source>Ampervariables, a DO loop over runs, and PUTPIC.</source>
        <translation>Амперзмінні, цикл DO за прогонами й PUTPIC.</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the language code of the examples&apos; comments</comment>
        <translation>uk</translation>
    </message>
</context>
<context>
    <name>GpssWorldMenus</name>
    <message>
        <source>The Entities pane shows them at every moment of the run.</source>
        <translation>Панель «Об’єкти» показує їх у будь-який момент прогону.</translation>
    </message>
    <message>
        <source>The chains are always on view in Step mode (Ctrl+2).</source>
        <translation>У покроковому режимі (Ctrl+2) списки видно завжди.</translation>
    </message>
    <message>
        <source>Add an expression in the Watch and Break pane.</source>
        <translation>Додайте вираз на панелі «Стеження».</translation>
    </message>
    <message>
        <source>Type an expression in the Charts pane.</source>
        <translation>Введіть вираз на панелі «Графіки».</translation>
    </message>
    <message>
        <source>Errors are marked as you type. F4 goes to the next, and Shift+F4 to the previous.</source>
        <translation>Помилки позначаються під час набору. F4 переходить до наступної, Shift+F4 — до попередньої.</translation>
    </message>
    <message>
        <source>Ctrl+N begins a model. A data file is written in any text editor.</source>
        <translation>Ctrl+N створює модель. Файл даних можна набрати в будь-якому текстовому редакторі.</translation>
    </message>
    <message>
        <source>Ctrl+O opens GPSS World&apos;s own models as well as plain text.</source>
        <translation>Ctrl+O відкриває і моделі у форматі GPSS World, і звичайний текст.</translation>
    </message>
    <message>
        <source>Export the lab report (Ctrl+Shift+E), and print that file.</source>
        <translation>Експортуйте звіт з роботи (Ctrl+Shift+E) і надрукуйте цей файл.</translation>
    </message>
    <message>
        <source>Press Insert in the diagram, and choose a block.</source>
        <translation>Натисніть Insert на блок-схемі та виберіть блок.</translation>
    </message>
    <message>
        <source>Choose the factors and the measures in Experiment mode (Ctrl+4).</source>
        <translation>Виберіть фактори й показники в режимі експерименту (Ctrl+4).</translation>
    </message>
    <message>
        <source>The settings are in the File menu. The dialect is chosen in the status bar.</source>
        <translation>Налаштування містяться в меню «Файл». Діалект вибирають у рядку стану.</translation>
    </message>
    <message>
        <source>Ctrl+F finds text, and Ctrl+H replaces it.</source>
        <translation>Ctrl+F шукає текст, Ctrl+H замінює його.</translation>
    </message>
    <message>
        <source>Ctrl+L goes to a line, and Ctrl+K to a label or an entity.</source>
        <translation>Ctrl+L переходить до рядка, Ctrl+K — до мітки або об’єкта.</translation>
    </message>
    <message>
        <source>Ctrl+Shift+F5 begins a new run of the present text.</source>
        <translation>Ctrl+Shift+F5 починає новий прогін за поточним текстом.</translation>
    </message>
    <message>
        <source>In the console, press Up and then Enter.</source>
        <translation>У консолі натисніть стрілку вгору, потім Enter.</translation>
    </message>
    <message>
        <source>Type CONDUCT and the experiment&apos;s call in the console.</source>
        <translation>Введіть у консолі CONDUCT і виклик експерименту.</translation>
    </message>
    <message>
        <source>Choose %1 in the Simulation menu.</source>
        <translation>Виберіть %1 у меню «Моделювання».</translation>
    </message>
    <message>
        <source>F11 makes one attempt to enter a block, and Ctrl+F11 takes it back.</source>
        <translation>F11 виконує одну спробу входу в блок, Ctrl+F11 скасовує її.</translation>
    </message>
    <message>
        <source>F5 pauses a model that is running.</source>
        <translation>F5 призупиняє прогін, що триває.</translation>
    </message>
    <message>
        <source>F5 continues a run that is paused.</source>
        <translation>F5 продовжує призупинений прогін.</translation>
    </message>
    <message>
        <source>Type any statement in the console.</source>
        <translation>Введіть у консолі будь-який оператор.</translation>
    </message>
    <message>
        <source>The diagram shows each block&apos;s counts. F9 sets a stop on a block, as Place does.</source>
        <translation>Блок-схема показує лічильники кожного блока. F9 ставить на блок точку зупину, як кнопка Place.</translation>
    </message>
    <message>
        <source>The Charts pane has a histogram of each table.</source>
        <translation>На панелі «Графіки» є гістограма кожної таблиці.</translation>
    </message>
    <message>
        <source>Select a transaction, and the Transaction pane shows its parameters.</source>
        <translation>Виберіть транзакт, і панель «Транзакт» покаже його параметри.</translation>
    </message>
    <message>
        <source>The Watch and Break pane lists the breakpoints.</source>
        <translation>Точки зупину перелічено на панелі «Стеження».</translation>
    </message>
    <message>
        <source>The console holds the journal.</source>
        <translation>Журнал виводиться в консоль.</translation>
    </message>
    <message>
        <source>A finished run opens its report in Results mode (Ctrl+3).</source>
        <translation>Після завершення прогону звіт відкривається в режимі результатів (Ctrl+3).</translation>
    </message>
    <message>
        <source>F1 explains the word at the cursor.</source>
        <translation>F1 пояснює слово під курсором.</translation>
    </message>
    <message>
        <source>Coming from GPSS World</source>
        <translation>Перехід із GPSS World</translation>
    </message>
    <message>
        <source>If a handout names a menu item of GPSS World, press Ctrl+K and type that name, or look it up below. Mind one key: in GPSS World F5 takes one step, but here it runs the model.</source>
        <translation>Якщо в методичці названо пункт меню GPSS World, натисніть Ctrl+K і введіть цю назву або знайдіть її нижче. Зверніть увагу: у GPSS World клавіша F5 робить один крок, а тут запускає модель.</translation>
    </message>
    <message>
        <source>In GPSS World</source>
        <translation>У GPSS World</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Тут</translation>
    </message>
    <message>
        <source>Simulation &gt; Run from the Beginning. F5 does the same, unless a run is paused. If the model has no START, they ask for the count.</source>
        <translation>Моделювання &gt; Пуск з початку. F5 робить те саме, якщо прогін не на паузі. Якщо в моделі немає START, програма запитає лічильник завершень.</translation>
    </message>
    <message>
        <source>Ctrl+S saves the file as what it was. File &gt; Save as GPSS World&apos;s File makes one that GPSS World opens.</source>
        <translation>Ctrl+S зберігає файл у тому самому вигляді. Файл для GPSS World створює команда «Файл &gt; Зберегти як файл GPSS World».</translation>
    </message>
</context>
<context>
    <name>LabBuilder</name>
    <message>
        <source>GPSS model</source>
        <translation>Модель GPSS</translation>
    </message>
    <message>
        <source>Dialect: %1. Made with GPSS Workbench on %2.</source>
        <translation>Діалект: %1. Створено в GPSS Workbench %2.</translation>
    </message>
    <message>
        <source>The run made %1 reports. Only the first %2 and the last are shown.</source>
        <translation>Звітів у прогоні: %1. Показано лише перші %2 й останній.</translation>
    </message>
    <message>
        <source>REPORT</source>
        <translation>ЗВІТ</translation>
    </message>
    <message>
        <source>on laboratory work</source>
        <translation>з лабораторної роботи</translation>
    </message>
    <message>
        <source>on laboratory work No. %1</source>
        <translation>з лабораторної роботи № %1</translation>
    </message>
    <message>
        <source>in the course “%1”</source>
        <translation>з дисципліни «%1»</translation>
    </message>
    <message>
        <source>Topic: %1</source>
        <translation>Тема: %1</translation>
    </message>
    <message>
        <source>Variant %1</source>
        <translation>Варіант %1</translation>
    </message>
    <message>
        <source>Prepared by:</source>
        <translation>Виконав(ла):</translation>
    </message>
    <message>
        <source>student of group %1</source>
        <translation>студент(ка) групи %1</translation>
    </message>
    <message>
        <source>Checked by:</source>
        <translation>Перевірив(ла):</translation>
    </message>
    <message>
        <source>Report %1: model time from %2 to %3</source>
        <translation>Звіт %1: модельний час від %2 до %3</translation>
    </message>
    <message>
        <source>Report %1</source>
        <translation>Звіт %1</translation>
    </message>
    <message>
        <source>Included file %1</source>
        <translation>Включений файл %1</translation>
    </message>
    <message>
        <source>At time %1: %2</source>
        <translation>У момент %1: %2</translation>
    </message>
    <message>
        <source>Commands typed in the console</source>
        <translation>Команди, введені в консолі</translation>
    </message>
    <message>
        <source>The model as a queueing network</source>
        <translation>Q-схема моделі</translation>
    </message>
    <message>
        <source>Block diagram of the model</source>
        <translation>Блок-схема моделі</translation>
    </message>
    <message>
        <source>Block diagram of the model, sheet %1 of %2</source>
        <translation>Блок-схема моделі, аркуш %1 з %2</translation>
    </message>
    <message>
        <source>The chains in the first phases of the run</source>
        <translation>Списки транзактів у перших фазах прогону</translation>
    </message>
    <message>
        <source>A transaction is written as [number, move time, current block, priority, next block].</source>
        <translation>Транзакт записано як [номер, час руху, поточний блок, пріоритет, наступний блок].</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>Графіки виразів</translation>
    </message>
</context>
<context>
    <name>LabDocument</name>
    <message>
        <source>en-GB</source>
        <extracomment>The code of this language and its country, by which Word chooses the dictionary.</extracomment>
        <translation>uk-UA</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Таблиця</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Рисунок</translation>
    </message>
</context>
<context>
    <name>LabFiles</name>
    <message>
        <source>The name of a lab report&apos;s file must end in .docx, .pdf, .html or .xlsx.</source>
        <translation>Ім’я файлу звіту з роботи має закінчуватися на .docx, .pdf, .html або .xlsx.</translation>
    </message>
    <message>
        <source>These are the first %1 rows of %2. An export to XLSX has them all.</source>
        <translation>Показано перші %1 рядків із %2. Під час експорту в XLSX записуються всі.</translation>
    </message>
    <message>
        <source>The lab report has no tables to put in a workbook.</source>
        <translation>У звіті з роботи немає таблиць для книги Excel.</translation>
    </message>
</context>
<context>
    <name>LabMaterial</name>
    <message>
        <source>Earlier lines that are left out here: %1</source>
        <translation>Попередніх рядків тут не показано: %1</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Поточний прогін</translation>
    </message>
</context>
<context>
    <name>LabPages</name>
    <message>
        <source>Table %1, continued</source>
        <translation>Продовження таблиці %1</translation>
    </message>
</context>
<context>
    <name>LabSection</name>
    <message>
        <source>Text of the model</source>
        <translation>Текст моделі</translation>
    </message>
    <message>
        <source>Queueing network</source>
        <translation>Q-схема</translation>
    </message>
    <message>
        <source>Block diagram</source>
        <translation>Блок-схема</translation>
    </message>
    <message>
        <source>Phase table</source>
        <translation>Таблиця фаз</translation>
    </message>
    <message>
        <source>What the results show</source>
        <translation>Аналіз результатів</translation>
    </message>
    <message>
        <source>Tables of results</source>
        <translation>Таблиці результатів</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Графіки</translation>
    </message>
    <message>
        <source>What the model printed</source>
        <translation>Що надрукувала модель</translation>
    </message>
    <message>
        <source>Standard report</source>
        <translation>Стандартний звіт</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Експеримент</translation>
    </message>
    <message>
        <source>Conclusions</source>
        <translation>Висновки</translation>
    </message>
</context>
<context>
    <name>Launcher</name>
    <message>
        <source>Edits and runs GPSS models, and steps through their phases.</source>
        <translation>Редагує та виконує моделі GPSS і проходить їх за фазами.</translation>
    </message>
    <message>
        <source>A model or an experiment to open.</source>
        <translation>Модель або експеримент, які треба відкрити.</translation>
    </message>
    <message>
        <source>Prints this help.</source>
        <translation>Друкує цю довідку.</translation>
    </message>
    <message>
        <source>Prints the version.</source>
        <translation>Друкує версію.</translation>
    </message>
    <message>
        <source>Reads MODEL as world, pc, classic or h.</source>
        <translation>Читає MODEL у діалекті world, pc, classic або h.</translation>
    </message>
    <message>
        <source>The encoding of MODEL, if it is not UTF-8.</source>
        <translation>Кодування MODEL, якщо це не UTF-8.</translation>
    </message>
    <message>
        <source>Opens an example of the gallery, such as one-server.</source>
        <translation>Відкриває приклад із галереї, наприклад one-server.</translation>
    </message>
    <message>
        <source>Writes MODEL&apos;s block diagram as SVG, PNG or PDF, and opens no window.</source>
        <translation>Записує блок-схему MODEL у SVG, PNG або PDF, не відкриваючи вікна.</translation>
    </message>
    <message>
        <source>There is no dialect %1. Use world, pc, classic or h.</source>
        <translation>Діалекту %1 немає. Укажіть world, pc, classic або h.</translation>
    </message>
    <message>
        <source>There is no encoding %1.</source>
        <translation>Кодування %1 немає.</translation>
    </message>
    <message>
        <source>There is no example %1.</source>
        <translation>Прикладу %1 немає.</translation>
    </message>
    <message>
        <source>Opens MODEL in the window that is already running, if there is one.</source>
        <translation>Відкриває MODEL у вже запущеному вікні, якщо воно є.</translation>
    </message>
    <message>
        <source>Writes MODEL&apos;s queueing network as SVG, PNG or PDF, and opens no window.</source>
        <translation>Записує Q-схему MODEL у SVG, PNG або PDF, не відкриваючи вікна.</translation>
    </message>
    <message>
        <source>Runs MODEL, or an experiment, and writes the lab report as DOCX, PDF or HTML, or its tables as XLSX. Opens no window.</source>
        <translation>Виконує MODEL або експеримент і записує звіт з роботи в DOCX, PDF чи HTML або його таблиці в XLSX. Вікно не відкривається.</translation>
    </message>
    <message>
        <source>--%1 needs one model, after the file to write.</source>
        <translation>Для --%1 потрібна одна модель після імені файлу, що записується.</translation>
    </message>
</context>
<context>
    <name>LessonReader</name>
    <message>
        <source>en</source>
        <comment>the language code of the lessons to show</comment>
        <translation>uk</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, рядок %2: %3</translation>
    </message>
</context>
<context>
    <name>LessonText</name>
    <message>
        <source>The picture %1 is damaged or too large.</source>
        <translation>Рисунок %1 пошкоджений або завеликий.</translation>
    </message>
</context>
<context>
    <name>LiveLayer</name>
    <message>
        <source>%1 now · mean %2</source>
        <translation>зараз %1 · серед. %2</translation>
    </message>
    <message>
        <source>busy</source>
        <translation>зайнятий</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>вільний</translation>
    </message>
    <message>
        <source>bottleneck</source>
        <translation>вузьке місце</translation>
    </message>
    <message>
        <source>Entered: %1. In the block now: %2.</source>
        <translation>Увійшло: %1. Зараз у блоці: %2.</translation>
    </message>
    <message>
        <source>The active transaction, %1, is here.</source>
        <translation>Тут перебуває активний транзакт %1.</translation>
    </message>
    <message>
        <source>It has just refused a transaction.</source>
        <translation>Блок щойно відмовив транзакту у вході.</translation>
    </message>
    <message>
        <source>Waiting: %1.</source>
        <translation>Очікують: %1.</translation>
    </message>
    <message>
        <source>Interrupted: %1.</source>
        <translation>Перервані: %1.</translation>
    </message>
</context>
<context>
    <name>ManualPage</name>
    <message>
        <source>en</source>
        <extracomment>The code of your language, if the reference is written in it.</extracomment>
        <translation>uk</translation>
    </message>
</context>
<context>
    <name>NetworkFiles</name>
    <message>
        <source>The model has no queues, servers or delays to draw. Export its block diagram instead.</source>
        <translation>У моделі немає черг, каналів і затримок, які можна намалювати. Експортуйте її блок-діаграму.</translation>
    </message>
</context>
<context>
    <name>NetworkWords</name>
    <message>
        <source>length %1</source>
        <translation>довжина %1</translation>
    </message>
    <message>
        <source>wait %1</source>
        <translation>очікування %1</translation>
    </message>
    <message>
        <source>holds %1</source>
        <translation>у середньому %1</translation>
    </message>
    <message>
        <source>busy %1</source>
        <translation>зайнятий %1</translation>
    </message>
    <message>
        <source>load %1</source>
        <translation>завантаж. %1</translation>
    </message>
    <message>
        <source>bottleneck</source>
        <translation>вузьке місце</translation>
    </message>
    <message>
        <source>overloaded</source>
        <translation>перевантаж.</translation>
    </message>
    <message>
        <source>Entries: %1</source>
        <translation>Входів: %1</translation>
    </message>
    <message>
        <source>Content: %1 now, %2 on average, %3 at most</source>
        <translation>Вміст: зараз %1, у середньому %2, найбільший %3</translation>
    </message>
    <message>
        <source>Mean time here: %1</source>
        <translation>Середній час перебування: %1</translation>
    </message>
    <message>
        <source>It is out of service.</source>
        <translation>Зараз недоступний.</translation>
    </message>
    <message>
        <source>source</source>
        <translation>джерело</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>перервані</translation>
    </message>
    <message>
        <source>queue</source>
        <translation>черга</translation>
    </message>
    <message>
        <source>server</source>
        <translation>канал</translation>
    </message>
    <message>
        <source>delay</source>
        <translation>затримка</translation>
    </message>
    <message>
        <source>split</source>
        <translation>копіювання</translation>
    </message>
    <message>
        <source>join</source>
        <translation>збирання</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>відмова</translation>
    </message>
    <message>
        <source>sink</source>
        <translation>вихід</translation>
    </message>
    <message>
        <source>process</source>
        <translation>процес</translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation>усього %1</translation>
    </message>
    <message>
        <source>places: %1</source>
        <translation>місць: %1</translation>
    </message>
    <message>
        <source>breaks down</source>
        <translation>бувають поломки</translation>
    </message>
    <message>
        <source>down for %1 every %2</source>
        <translation>простій %1 через %2</translation>
    </message>
    <message>
        <source>The network has more than %1 nodes, which is too many to draw. Use the block diagram.</source>
        <translation>У Q-схемі понад %1 вузлів, і намалювати її неможливо. Скористайтеся блок-діаграмою.</translation>
    </message>
    <message>
        <source>Leads to %1</source>
        <translation>Далі: %1</translation>
    </message>
    <message>
        <source>Time %1</source>
        <translation>Час %1</translation>
    </message>
    <message>
        <source>measured over the last %1</source>
        <translation>статистика за останні %1</translation>
    </message>
    <message>
        <source>%1 lost</source>
        <translation>відмов %1</translation>
    </message>
</context>
<context>
    <name>PhaseTable</name>
    <message>
        <source>start</source>
        <translation>початок</translation>
    </message>
    <message>
        <source>input</source>
        <translation>введення</translation>
    </message>
    <message>
        <source>clock update</source>
        <translation>корекція таймера</translation>
    </message>
    <message>
        <source>scan</source>
        <translation>перегляд</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>№</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Фаза</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Таймер</translation>
    </message>
    <message>
        <source>CEC</source>
        <translation>СПП</translation>
    </message>
    <message>
        <source>FEC</source>
        <translation>СМП</translation>
    </message>
    <message>
        <source>ASAP</source>
        <translation>ЯМР</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>і ще %1</translation>
    </message>
    <message>
        <source>Phase table</source>
        <translation>Таблиця фаз</translation>
    </message>
    <message>
        <source>current events chain</source>
        <translation>список поточних подій</translation>
    </message>
    <message>
        <source>future events chain</source>
        <translation>список майбутніх подій</translation>
    </message>
    <message>
        <source>delay chain</source>
        <translation>список затримки</translation>
    </message>
    <message>
        <source>pending chain</source>
        <translation>список відкладених переривань</translation>
    </message>
    <message>
        <source>interrupt chain</source>
        <translation>список переривань</translation>
    </message>
    <message>
        <source>retry chain</source>
        <translation>список повторних спроб</translation>
    </message>
    <message>
        <source>match chain</source>
        <translation>список синхронізуючих транзактів</translation>
    </message>
    <message>
        <source>user chain</source>
        <translation>список користувача</translation>
    </message>
    <message>
        <source>Other chains</source>
        <translation>Інші списки</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>лишилося %1</translation>
    </message>
</context>
<context>
    <name>PictureFiles</name>
    <message>
        <source>The name of a diagram&apos;s file must end in .svg, .png or .pdf.</source>
        <translation>Ім&apos;я файлу блок-схеми має закінчуватися на .svg, .png або .pdf.</translation>
    </message>
    <message>
        <source>The model has no blocks to draw.</source>
        <translation>У моделі немає блоків, які можна намалювати.</translation>
    </message>
    <message>
        <source>The diagram is too large for one image. Export it as PDF or SVG.</source>
        <translation>Блок-схема завелика для одного зображення. Експортуйте її в PDF або SVG.</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>GPSS Workbench report: %1</source>
        <translation>Звіт GPSS Workbench: %1</translation>
    </message>
</context>
<context>
    <name>ReportCharts</name>
    <message>
        <source>facility %1</source>
        <translation>ОКП %1</translation>
    </message>
    <message>
        <source>storage %1</source>
        <translation>БКП %1</translation>
    </message>
    <message>
        <source>Utilisation</source>
        <translation>Завантаження</translation>
    </message>
    <message>
        <source>Facility or storage</source>
        <translation>ОКП або БКП</translation>
    </message>
    <message>
        <source>Utilisation, %</source>
        <translation>Завантаження, %</translation>
    </message>
    <message>
        <source>Lengths of the queues</source>
        <translation>Довжини черг</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Черга</translation>
    </message>
    <message>
        <source>Average content</source>
        <translation>Середній вміст</translation>
    </message>
    <message>
        <source>all</source>
        <translation>усі</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Таблиця %1</translation>
    </message>
    <message>
        <source>Value (mean %1, standard deviation %2)</source>
        <translation>Значення (середнє %1, стандартне відхилення %2)</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Частота</translation>
    </message>
    <message>
        <source>%1 (the highest %2 of %3)</source>
        <translation>%1 (найбільші %2 з %3)</translation>
    </message>
</context>
<context>
    <name>ResultCharts</name>
    <message>
        <source>Mean, with its %1 % interval</source>
        <translation>Середнє та довірчий інтервал (%1 %)</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Межа</translation>
    </message>
    <message>
        <source>Replications</source>
        <translation>Прогони</translation>
    </message>
    <message>
        <source>Mean of the replications</source>
        <translation>Середнє за прогонами</translation>
    </message>
    <message>
        <source>Moving average</source>
        <translation>Ковзне середнє</translation>
    </message>
    <message>
        <source>Welch&apos;s plot of %1</source>
        <translation>Графік Велча для %1</translation>
    </message>
    <message>
        <source>Model time</source>
        <translation>Модельний час</translation>
    </message>
    <message>
        <source>Suggested warm-up</source>
        <translation>Рекомендований перехідний період</translation>
    </message>
    <message>
        <source>%1 theory, steady state</source>
        <translation>Теорія %1, стаціонарний режим</translation>
    </message>
    <message>
        <source>lines: %1 of %2</source>
        <translation>ліній: %1 із %2</translation>
    </message>
    <message>
        <source>charts: %1 of %2</source>
        <translation>графіків: %1 із %2</translation>
    </message>
    <message>
        <source>Effects on %1, by size</source>
        <translation>Ефекти для %1 за спаданням величини</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Ефект</translation>
    </message>
    <message>
        <source>%1 (the largest %2 of %3)</source>
        <translation>%1 (найбільші %2 із %3)</translation>
    </message>
    <message>
        <source>Effect, with its %1 % interval</source>
        <translation>Ефект із довірчим інтервалом %1 %</translation>
    </message>
</context>
<context>
    <name>ResultTables</name>
    <message>
        <source>undecided</source>
        <translation>не виключена</translation>
    </message>
    <message>
        <source>best</source>
        <translation>найкраща</translation>
    </message>
    <message>
        <source>nearest to the limits</source>
        <translation>найближча до обмежень</translation>
    </message>
    <message>
        <source>lowest %1</source>
        <translation>мінімум %1</translation>
    </message>
    <message>
        <source>highest %1</source>
        <translation>максимум %1</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Висновок</translation>
    </message>
    <message>
        <source>Steady-state theory</source>
        <translation>Теорія (стац. режим)</translation>
    </message>
    <message>
        <source>Replications</source>
        <translation>Прогони</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>З помилкою</translation>
    </message>
    <message>
        <source>Effects on %1, and the analysis of variance</source>
        <translation>Ефекти для %1 і дисперсійний аналіз</translation>
    </message>
    <message>
        <source>Source of variation</source>
        <translation>Джерело варіації</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Ефект</translation>
    </message>
    <message>
        <source>Deg. of freedom</source>
        <translation>Ст. вільності</translation>
    </message>
    <message>
        <source>Sum of squares</source>
        <translation>Сума квадратів</translation>
    </message>
    <message>
        <source>Mean square</source>
        <translation>Середній квадрат</translation>
    </message>
    <message>
        <source>Aliased with</source>
        <translation>Змішаний із</translation>
    </message>
    <message>
        <source>Lack of fit</source>
        <translation>Неадекватність</translation>
    </message>
    <message>
        <source>Residual error</source>
        <translation>Похибка</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Разом</translation>
    </message>
    <message>
        <source>breaks a limit</source>
        <translation>порушує обмеження</translation>
    </message>
</context>
<context>
    <name>RunWords</name>
    <message>
        <source>the clock</source>
        <translation>таймер</translation>
    </message>
    <message>
        <source>the termination counter</source>
        <translation>лічильник завершень</translation>
    </message>
</context>
<context>
    <name>Runner</name>
    <message>
        <source>Clock %1, %2 million block entries a second</source>
        <translation>Таймер %1, %2 млн входів у блоки за секунду</translation>
    </message>
    <message>
        <source>, %1 % done, %2 s left</source>
        <translation>, виконано %1 %, залишилося %2 с</translation>
    </message>
</context>
<context>
    <name>SeatMaker</name>
    <message>
        <source>[No., time, block, priority, next]</source>
        <translation>[№, час, блок, пріоритет, наст.]</translation>
    </message>
    <message>
        <source>priority %1</source>
        <translation>пріоритет %1</translation>
    </message>
</context>
<context>
    <name>Severity</name>
    <message>
        <source>error</source>
        <translation>помилка</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>попередження</translation>
    </message>
    <message>
        <source>note</source>
        <translation>примітка</translation>
    </message>
</context>
<context>
    <name>SheetMaker</name>
    <message>
        <source>%1, p. %2</source>
        <translation>%1, с. %2</translation>
    </message>
    <message>
        <source>%1, sheet %2</source>
        <translation>%1, арк. %2</translation>
    </message>
    <message>
        <source>%1, from sheet %2</source>
        <translation>%1, з арк. %2</translation>
    </message>
    <message>
        <source>%1, from p. %2</source>
        <translation>%1, зі с. %2</translation>
    </message>
</context>
<context>
    <name>StayPlot</name>
    <message>
        <source>Transaction %1 awaited %2 from %3 to %4.</source>
        <translation>Транзакт %1 чекав на %2 з %3 до %4.</translation>
    </message>
    <message>
        <source>Transaction %1 was preempted at %2 from %3 to %4.</source>
        <translation>Транзакт %1 був перерваний на %2 з %3 до %4.</translation>
    </message>
    <message>
        <source>%1 was unavailable from %2 to %3.</source>
        <translation>%1: недоступність з %2 до %3.</translation>
    </message>
    <message>
        <source>The content of %1 was %2 from %3 to %4.</source>
        <translation>Вміст %1 дорівнював %2 з %3 до %4.</translation>
    </message>
    <message>
        <source>A unit of %1 was in use from %2 to %3.</source>
        <translation>Канал %1 був зайнятий з %2 до %3.</translation>
    </message>
    <message>
        <source>Transaction %1 held %2 from %3 to %4.</source>
        <translation>Транзакт %1 займав %2 з %3 до %4.</translation>
    </message>
    <message>
        <source>holds</source>
        <translation>займає</translation>
    </message>
    <message>
        <source>waits</source>
        <translation>чекає</translation>
    </message>
    <message>
        <source>is preempted</source>
        <translation>перерваний</translation>
    </message>
    <message>
        <source>is unavailable</source>
        <translation>недоступно</translation>
    </message>
    <message>
        <source>content</source>
        <translation>вміст</translation>
    </message>
</context>
<context>
    <name>TableExport</name>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Книга Excel (*.xlsx)</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>Таблиця CSV (*.csv)</translation>
    </message>
    <message>
        <source>Export Table</source>
        <translation>Експорт таблиці</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копіювати</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Експорт…</translation>
    </message>
    <message>
        <source>The name of a table&apos;s file must end in .xlsx or .csv.</source>
        <translation>Ім’я файлу таблиці має закінчуватися на .xlsx або .csv.</translation>
    </message>
    <message>
        <source>The name of a file of several tables must end in .xlsx.</source>
        <translation>Ім’я файлу з кількома таблицями має закінчуватися на .xlsx.</translation>
    </message>
</context>
<context>
    <name>TimeChartExport</name>
    <message>
        <source>Time Chart</source>
        <translation>Часова діаграма</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Ім’я</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Стан</translation>
    </message>
    <message>
        <source>Transaction</source>
        <translation>Транзакт</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>Вміст</translation>
    </message>
    <message>
        <source>Start time</source>
        <translation>Час початку</translation>
    </message>
    <message>
        <source>End time</source>
        <translation>Час завершення</translation>
    </message>
    <message>
        <source>The name of the time chart&apos;s file must end in .png, .svg, .pdf, .xlsx or .csv.</source>
        <translation>Ім’я файлу часової діаграми має закінчуватися на .png, .svg, .pdf, .xlsx або .csv.</translation>
    </message>
</context>
<context>
    <name>TimeSeries</name>
    <message>
        <source>%1 over time</source>
        <translation>%1 у часі</translation>
    </message>
    <message>
        <source>Model time</source>
        <translation>Модельний час</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Значення</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>Залежність %1 від %2</translation>
    </message>
</context>
<context>
    <name>WorksheetWriter</name>
    <message>
        <source>Variant %1</source>
        <translation>Варіант %1</translation>
    </message>
    <message>
        <source>Name: %1   Group: %2</source>
        <translation>Прізвище, ім’я: %1   Група: %2</translation>
    </message>
    <message>
        <source>Follow the interpreter by hand. After each phase write the clock and both chains, each transaction as [number, time, current block, priority, next block].</source>
        <translation>Виконайте роботу інтерпретатора вручну. Після кожної фази запишіть час і обидва списки; транзакт записують як [номер, час, поточний блок, пріоритет, наступний блок].</translation>
    </message>
    <message>
        <source>Intervals of block %1, in order: %2</source>
        <translation>Інтервали блока %1 за порядком: %2</translation>
    </message>
    <message>
        <source>Block %1 sends transactions to these blocks, in order: %2</source>
        <translation>Блок %1 спрямовує транзакти за порядком у блоки: %2</translation>
    </message>
    <message>
        <source>Random numbers of block %1, in order: %2</source>
        <translation>Випадкові числа блока %1 за порядком: %2</translation>
    </message>
    <message>
        <source>Answer key to variant %1</source>
        <translation>Відповіді до варіанта %1</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Фаза</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Таймер</translation>
    </message>
    <message>
        <source>Current events chain</source>
        <translation>Список поточних подій</translation>
    </message>
    <message>
        <source>Future events chain</source>
        <translation>Список майбутніх подій</translation>
    </message>
    <message>
        <source>The next phase is too long to be followed by hand.</source>
        <translation>Наступна фаза задовга, щоб виконати її вручну.</translation>
    </message>
    <message>
        <source>Of the transactions due at %1, the random tie-break puts these first: %2</source>
        <translation>Із транзактів, призначених на момент %1, першими за жеребом ідуть: %2</translation>
    </message>
    <message>
        <source>Under the other chains, name each chain that has a transaction, and whose it is.</source>
        <translation>У стовпці інших списків назвіть кожен непорожній список і його власника.</translation>
    </message>
</context>
<context>
    <name>all-blocked</name>
    <message>
        <source>Transaction %1 waits at block %2.</source>
        <translation>Транзакт %1 чекає біля блока %2.</translation>
    </message>
    <message>
        <source>All transactions (%1) are blocked, and no event is scheduled.
Look for a missing RELEASE, LEAVE or UNLINK, or for a condition that never becomes true.</source>
        <translation>Усі транзакти (%1) заблоковано, і жодну подію не заплановано.
Шукайте пропущений RELEASE, LEAVE чи UNLINK або умову, яка ніколи не виконується.</translation>
    </message>
    <message>
        <source>Transaction %1 waits at block %2:</source>
        <translation>Транзакт %1 чекає біля блока %2:</translation>
    </message>
    <message>
        <source>Transaction %1 holds its units.</source>
        <translation>Його канали займає транзакт %1.</translation>
    </message>
    <message>
        <source>Transactions %1 hold its units.</source>
        <translation>Його канали займають транзакти %1.</translation>
    </message>
    <message>
        <source>Also waiting there: %1.</source>
        <translation>Там само чекають: %1.</translation>
    </message>
    <message>
        <source>This is a deadlock: transaction %1 waits for what it holds itself.</source>
        <translation>Це взаємне блокування: транзакт %1 чекає на те, що займає сам.</translation>
    </message>
    <message>
        <source>This is a deadlock: transactions %1 wait for one another in a cycle.</source>
        <translation>Це взаємне блокування: транзакти %1 чекають один на одного по колу.</translation>
    </message>
    <message>
        <source>Other waiting transactions: %1.</source>
        <translation>Інших транзактів, що чекають: %1.</translation>
    </message>
    <message>
        <source>All transactions (%1) are blocked, and no event is scheduled.
Make all transactions take facilities and storages in the same order, or give one up before asking for the next.</source>
        <translation>Усі транзакти (%1) заблоковано, і жодної події не заплановано.
Нехай усі транзакти займають ОКП і БКП в одному порядку або звільняють один, перш ніж запитати інший.</translation>
    </message>
</context>
<context>
    <name>anova-argument</name>
    <message>
        <source>The level of interaction of ANOVA is %1, but must be 1, 2 or 3.</source>
        <translation>Рівень взаємодії в ANOVA дорівнює %1, а має бути 1, 2 або 3.</translation>
    </message>
    <message>
        <source>ANOVA is told that dimension %1 holds the replicates, but the number of dimensions of the matrix is %2.
Write 0 if there are no replicates.</source>
        <translation>В ANOVA вказано, що повтори лежать у вимірі %1, але вимірів у матриці %2.
Якщо повторів немає, напишіть 0.</translation>
    </message>
</context>
<context>
    <name>argument</name>
    <message>
        <source>stream</source>
        <translation>генератор</translation>
    </message>
    <message>
        <source>locate</source>
        <translation>зсув</translation>
    </message>
    <message>
        <source>scale</source>
        <translation>масштаб</translation>
    </message>
    <message>
        <source>shape</source>
        <translation>форма</translation>
    </message>
    <message>
        <source>min</source>
        <translation>мінімум</translation>
    </message>
    <message>
        <source>max</source>
        <translation>максимум</translation>
    </message>
    <message>
        <source>mode</source>
        <translation>мода</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>середнє</translation>
    </message>
    <message>
        <source>deviation</source>
        <translation>відхилення</translation>
    </message>
    <message>
        <source>trials</source>
        <translation>випробування</translation>
    </message>
    <message>
        <source>matrix</source>
        <translation>матриця</translation>
    </message>
    <message>
        <source>relation</source>
        <translation>співвідношення</translation>
    </message>
    <message>
        <source>successes</source>
        <translation>успіхи</translation>
    </message>
    <message>
        <source>text</source>
        <translation>текст</translation>
    </message>
</context>
<context>
    <name>argument-count</name>
    <message>
        <source>The number of arguments of %1 must be %2, not %3.</source>
        <translation>Кількість аргументів %1 має бути %2, а не %3.</translation>
    </message>
</context>
<context>
    <name>attribute</name>
    <message>
        <source>assembly set of the transaction</source>
        <translation>сімейство транзакту</translation>
    </message>
    <message>
        <source>absolute clock</source>
        <translation>абсолютний час</translation>
    </message>
    <message>
        <source>clock since the last RESET</source>
        <translation>час після останнього RESET</translation>
    </message>
    <message>
        <source>transit time of the transaction</source>
        <translation>час перебування транзакту в моделі</translation>
    </message>
    <message>
        <source>priority of the transaction</source>
        <translation>пріоритет транзакту</translation>
    </message>
    <message>
        <source>termination count</source>
        <translation>лічильник завершень</translation>
    </message>
    <message>
        <source>number of the transaction</source>
        <translation>номер транзакту</translation>
    </message>
    <message>
        <source>free memory</source>
        <translation>вільна пам’ять</translation>
    </message>
    <message>
        <source>value of the parameter</source>
        <translation>значення параметра</translation>
    </message>
    <message>
        <source>clock minus the parameter</source>
        <translation>поточний час мінус параметр</translation>
    </message>
    <message>
        <source>1 if the block holds a relative</source>
        <translation>1, якщо в блоці є транзакт того самого сімейства</translation>
    </message>
    <message>
        <source>entries into the block</source>
        <translation>кількість входів у блок</translation>
    </message>
    <message>
        <source>transactions in the block</source>
        <translation>кількість транзактів у блоці</translation>
    </message>
    <message>
        <source>random number from 0 to 999</source>
        <translation>випадкове число від 0 до 999</translation>
    </message>
    <message>
        <source>random fraction</source>
        <translation>випадковий дріб</translation>
    </message>
    <message>
        <source>1 if the facility is busy</source>
        <translation>1, якщо ОКП зайнятий</translation>
    </message>
    <message>
        <source>1 if the facility is preempted</source>
        <translation>1, якщо роботу ОКП перервано</translation>
    </message>
    <message>
        <source>1 if the facility is available</source>
        <translation>1, якщо ОКП доступний</translation>
    </message>
    <message>
        <source>captures of the facility</source>
        <translation>кількість зайнять ОКП</translation>
    </message>
    <message>
        <source>utilization of the facility, per thousand</source>
        <translation>завантаження ОКП в тисячних частках</translation>
    </message>
    <message>
        <source>mean holding time of the facility</source>
        <translation>середній час зайняття ОКП</translation>
    </message>
    <message>
        <source>1 if the facility is idle</source>
        <translation>1, якщо ОКП вільний</translation>
    </message>
    <message>
        <source>1 if the facility is not preempted</source>
        <translation>1, якщо роботу ОКП не перервано</translation>
    </message>
    <message>
        <source>units in use</source>
        <translation>кількість зайнятих каналів</translation>
    </message>
    <message>
        <source>units free</source>
        <translation>кількість вільних каналів</translation>
    </message>
    <message>
        <source>1 if the storage is empty</source>
        <translation>1, якщо БКП порожній</translation>
    </message>
    <message>
        <source>1 if the storage is full</source>
        <translation>1, якщо БКП заповнений</translation>
    </message>
    <message>
        <source>1 if the storage is available</source>
        <translation>1, якщо БКП доступний</translation>
    </message>
    <message>
        <source>units taken in all</source>
        <translation>загальна кількість зайнять каналів</translation>
    </message>
    <message>
        <source>most units in use</source>
        <translation>найбільша кількість зайнятих каналів</translation>
    </message>
    <message>
        <source>mean number of units in use</source>
        <translation>середня кількість зайнятих каналів</translation>
    </message>
    <message>
        <source>utilization of the storage, per thousand</source>
        <translation>завантаження БКП в тисячних частках</translation>
    </message>
    <message>
        <source>mean holding time of a unit</source>
        <translation>середній час зайняття каналу</translation>
    </message>
    <message>
        <source>1 if the storage is not empty</source>
        <translation>1, якщо БКП не порожній</translation>
    </message>
    <message>
        <source>1 if the storage is not full</source>
        <translation>1, якщо БКП не заповнений</translation>
    </message>
    <message>
        <source>length of the queue</source>
        <translation>довжина черги</translation>
    </message>
    <message>
        <source>greatest length of the queue</source>
        <translation>найбільша довжина черги</translation>
    </message>
    <message>
        <source>entries into the queue</source>
        <translation>кількість входів у чергу</translation>
    </message>
    <message>
        <source>entries that did not wait</source>
        <translation>кількість входів без очікування</translation>
    </message>
    <message>
        <source>mean length of the queue</source>
        <translation>середня довжина черги</translation>
    </message>
    <message>
        <source>mean time in the queue</source>
        <translation>середній час у черзі</translation>
    </message>
    <message>
        <source>mean time in the queue of those that waited</source>
        <translation>середній час у черзі серед тих, хто чекав</translation>
    </message>
    <message>
        <source>length of the user chain</source>
        <translation>довжина списку користувача</translation>
    </message>
    <message>
        <source>greatest length of the user chain</source>
        <translation>найбільша довжина списку користувача</translation>
    </message>
    <message>
        <source>entries into the user chain</source>
        <translation>кількість входів у список користувача</translation>
    </message>
    <message>
        <source>mean length of the user chain</source>
        <translation>середня довжина списку користувача</translation>
    </message>
    <message>
        <source>mean time on the user chain</source>
        <translation>середній час у списку користувача</translation>
    </message>
    <message>
        <source>entries in the table</source>
        <translation>кількість записів у таблиці</translation>
    </message>
    <message>
        <source>mean of the table</source>
        <translation>середнє за таблицею</translation>
    </message>
    <message>
        <source>standard deviation of the table</source>
        <translation>стандартне відхилення за таблицею</translation>
    </message>
    <message>
        <source>value of the savevalue</source>
        <translation>значення збережуваної величини</translation>
    </message>
    <message>
        <source>element of the matrix</source>
        <translation>елемент матриці</translation>
    </message>
    <message>
        <source>1 if the logic switch is set</source>
        <translation>1, якщо логічний ключ увімкнено</translation>
    </message>
    <message>
        <source>1 if the logic switch is reset</source>
        <translation>1, якщо логічний ключ вимкнено</translation>
    </message>
    <message>
        <source>size of the numeric group</source>
        <translation>розмір числової групи</translation>
    </message>
    <message>
        <source>size of the transaction group</source>
        <translation>розмір групи транзактів</translation>
    </message>
    <message>
        <source>value of the function</source>
        <translation>значення функції</translation>
    </message>
    <message>
        <source>value of the variable</source>
        <translation>значення змінної</translation>
    </message>
    <message>
        <source>value of the Boolean variable</source>
        <translation>значення булевої змінної</translation>
    </message>
</context>
<context>
    <name>attribute-as-name</name>
    <message>
        <source>%1 cannot be a name, because it is a system numerical attribute
Choose another name, such as %1_.</source>
        <translation>%1 не може бути іменем, бо це системний числовий атрибут (СЧА)
Виберіть інше ім’я, наприклад %1_.</translation>
    </message>
</context>
<context>
    <name>attribute-index</name>
    <message>
        <source>%1 takes one number or name in its parentheses</source>
        <translation>у %1 в дужках має стояти одне число або ім’я</translation>
    </message>
</context>
<context>
    <name>bad-amount</name>
    <message>
        <source>The amount in %1 is %2, but it must be from 0 to 2147483647.</source>
        <translation>Кількість у %1 дорівнює %2, а має бути від 0 до 2147483647.</translation>
    </message>
</context>
<context>
    <name>bad-ampervariable</name>
    <message>
        <source>an ampervariable was expected here
Its name starts with &amp;.</source>
        <translation>тут очікувалася амперзмінна
Її ім’я починається з &amp;.</translation>
    </message>
</context>
<context>
    <name>bad-class</name>
    <message>
        <source>operand E of %1 must be an SNA without its number or name
Write it as in Q, F, S or X.</source>
        <translation>операнд E блока %1 має бути класом СЧА без номера
Наприклад: Q, F, S або X.</translation>
    </message>
</context>
<context>
    <name>bad-condition</name>
    <message>
        <source>%1 is not a condition of %2
Write one of: %3.</source>
        <translation>%1 не є умовою блока %2
Напишіть одне з: %3.</translation>
    </message>
</context>
<context>
    <name>bad-conjugate</name>
    <message>
        <source>Operand A of MATCH names block %1, which is not a MATCH.
Write the label of the other MATCH of the pair.</source>
        <translation>Операнд A блока MATCH вказує на блок %1, а це не MATCH.
Вкажіть мітку спряженого блока MATCH.</translation>
    </message>
</context>
<context>
    <name>bad-directive</name>
    <message>
        <source>;@%1 must be followed by one of: %2</source>
        <translation>після ;@%1 має стояти одне з: %2</translation>
    </message>
    <message>
        <source>;@draws must stand on the line of a GENERATE or an ADVANCE</source>
        <translation>;@draws має стояти в рядку з GENERATE або ADVANCE</translation>
    </message>
    <message>
        <source>an interval in ;@draws cannot be negative</source>
        <translation>інтервал у ;@draws не може бути від’ємним</translation>
    </message>
    <message>
        <source>this ;@%1 contradicts an earlier one
Keep only one of them.</source>
        <translation>ця директива ;@%1 суперечить попередній
Залиште лише одну з них.</translation>
    </message>
</context>
<context>
    <name>bad-docommand</name>
    <message>
        <source>DoCommand cannot perform &quot;%1&quot;.</source>
        <translation>DoCommand не може виконати «%1».</translation>
    </message>
</context>
<context>
    <name>bad-entity-number</name>
    <message>
        <source>%1 cannot be operand %2 of %3
Write a name or a positive whole number.</source>
        <translation>%1 не може бути операндом %2 у %3
Напишіть ім’я або ціле додатне число.</translation>
    </message>
    <message>
        <source>%1 number %2 cannot exist: numbers start at 1.
Check the operand. A word such as Q1 or P1 is an attribute, and stands for its value.</source>
        <translation>%1 не може мати номера %2: номери починаються з 1.
Перевірте операнд. Слово на зразок Q1 чи P1 — це СЧА, і воно означає своє значення.</translation>
    </message>
</context>
<context>
    <name>bad-execute</name>
    <message>
        <source>EXECUTE cannot perform block %1.</source>
        <translation>EXECUTE не може виконати блок %1.</translation>
    </message>
</context>
<context>
    <name>bad-include</name>
    <message>
        <source>the name of the file must stand in double quotes</source>
        <translation>ім’я файлу має стояти в подвійних лапках</translation>
    </message>
    <message>
        <source>no file can be included here
Save the model first.</source>
        <translation>тут не можна включити файл
Спершу збережіть модель.</translation>
    </message>
</context>
<context>
    <name>bad-indirection</name>
    <message>
        <source>only a parameter can follow *, and %1 is not a parameter
Put the value in a parameter with ASSIGN first. To multiply, write #.</source>
        <translation>після * може стояти лише параметр, а %1 ним не є
Спершу запишіть значення в параметр блоком ASSIGN. Для множення пишіть #.</translation>
    </message>
</context>
<context>
    <name>bad-initial</name>
    <message>
        <source>INITIAL cannot set %1
It sets a savevalue (X$Name), a logic switch (LS$Name) or a matrix.</source>
        <translation>INITIAL не може задати %1
Вона задає збережувану величину (X$Назва), логічний ключ (LS$Назва) або матрицю.</translation>
    </message>
</context>
<context>
    <name>bad-keyword</name>
    <message>
        <source>%1 cannot be operand %2 of %3
Write one of: %4.</source>
        <translation>%1 не може бути операндом %2 у %3
Напишіть одне з: %4.</translation>
    </message>
</context>
<context>
    <name>bad-label</name>
    <message>
        <source>a label takes no colon</source>
        <translation>після мітки двокрапка не ставиться</translation>
    </message>
    <message>
        <source>%1 cannot be a label
A name starts with a letter, and has only letters, digits and _.</source>
        <translation>%1 не може бути міткою
Ім’я починається з літери й складається лише з літер, цифр і знака _.</translation>
    </message>
</context>
<context>
    <name>bad-macro</name>
    <message>
        <source>this ENDMACRO has no STARTMACRO</source>
        <translation>цей ENDMACRO не має STARTMACRO</translation>
    </message>
    <message>
        <source>this STARTMACRO has no ENDMACRO</source>
        <translation>цей STARTMACRO не має ENDMACRO</translation>
    </message>
    <message>
        <source>the macro %1 is not defined
Define it above, with STARTMACRO and ENDMACRO.</source>
        <translation>макрос %1 не визначено
Визначте його вище за допомогою STARTMACRO та ENDMACRO.</translation>
    </message>
</context>
<context>
    <name>bad-name</name>
    <message>
        <source>A name is a letter followed by letters, digits and “_”.</source>
        <translation>Ім&apos;я — це літера, за якою йдуть літери, цифри та «_».</translation>
    </message>
    <message>
        <source>%1 is a word of the language.</source>
        <translation>%1 — службове слово мови.</translation>
    </message>
    <message>
        <source>The name %1 is already in use.</source>
        <translation>Ім&apos;я %1 уже використовується.</translation>
    </message>
    <message>
        <source>With the name %1 here the model would no longer translate.</source>
        <translation>З іменем %1 у цьому місці модель перестане транслюватися.</translation>
    </message>
    <message>
        <source>%1 is also used in the included file %2.</source>
        <translation>%1 використовується також у включеному файлі %2.</translation>
    </message>
</context>
<context>
    <name>bad-number</name>
    <message>
        <source>a whole number was expected here</source>
        <translation>тут очікувалося ціле число</translation>
    </message>
    <message>
        <source>%1 is neither a number nor a name
A name starts with a letter.</source>
        <translation>%1 — не число й не ім’я
Ім’я починається з літери.</translation>
    </message>
    <message>
        <source>the number %1 is too large</source>
        <translation>число %1 завелике</translation>
    </message>
</context>
<context>
    <name>bad-option</name>
    <message>
        <source>--to-encoding applies only to plain text.
Leave it out: GPSS World&apos;s file holds any character.</source>
        <translation>--to-encoding стосується лише звичайного тексту.
Приберіть цей параметр: файл GPSS World вміщує будь-які символи.</translation>
    </message>
</context>
<context>
    <name>bad-range</name>
    <message>
        <source>%1 is not a range
A range runs upwards between two numbers of one class, as in X1-X5.</source>
        <translation>%1 не є діапазоном
Діапазон іде за зростанням між двома номерами одного класу, наприклад X1-X5.</translation>
    </message>
    <message>
        <source>In %1, the range from %2 to %3 is empty or too long.
Check operands B and C: the lower bound comes first.</source>
        <translation>У %1 діапазон від %2 до %3 порожній або завеликий.
Перевірте операнди B і C: спочатку йде нижня межа.</translation>
    </message>
</context>
<context>
    <name>bad-search</name>
    <message>
        <source>%1 needs a value to compare with in operand D, and an SNA without its number, such as Q or F, in operand E.</source>
        <translation>Для %1 потрібне значення для порівняння в операнді D і СЧА без номера, наприклад Q або F, в операнді E.</translation>
    </message>
</context>
<context>
    <name>bad-setting</name>
    <message>
        <source>&quot;%1&quot; is not a name with one number.
Write it as in Mean=2.5. For several values, use gpss sweep.</source>
        <translation>«%1» — не ім’я з одним числом.
Пишіть так: Mean=2.5. Для кількох значень є gpss sweep.</translation>
    </message>
    <message>
        <source>Nothing in the model reads %1, so its value would change nothing.
Write %1 in the operand that it should set.</source>
        <translation>У моделі ніщо не читає %1, тому це значення нічого не змінить.
Запишіть %1 у тому операнді, який воно має задавати.</translation>
    </message>
    <message>
        <source>CLEAR wipes %1 before the run (%2), so its value would change nothing.
Put the INITIAL after the CLEAR.</source>
        <translation>CLEAR обнуляє %1 до прогону (%2), тому це значення нічого не змінить.
Поставте INITIAL після CLEAR.</translation>
    </message>
</context>
<context>
    <name>bad-size</name>
    <message>
        <source>The sizes of a temporary matrix are whole numbers from 1, with at most %1 elements in all.</source>
        <translation>Розміри тимчасової матриці — цілі числа від 1, а всього елементів не більше ніж %1.</translation>
    </message>
    <message>
        <source>The size in &quot;%1&quot; is %2, but the limits are %3 and %4.</source>
        <translation>Розмір у «%1» дорівнює %2, а дозволено від %3 до %4.</translation>
    </message>
    <message>
        <source>A class of &quot;%1&quot; must be wider than 0, and so must the period of RT.</source>
        <translation>Ширина інтервалу в «%1» має бути більшою за 0, як і період RT.</translation>
    </message>
</context>
<context>
    <name>bad-storage</name>
    <message>
        <source>%1 does not name a storage
Write NAME STORAGE 5, or STORAGE S$NAME,5.</source>
        <translation>%1 не позначає БКП
Пишіть НАЗВА STORAGE 5 або STORAGE S$НАЗВА,5.</translation>
    </message>
</context>
<context>
    <name>bad-stream</name>
    <message>
        <source>Data stream number %1 cannot exist: numbers start at 1.</source>
        <translation>Потоку даних із номером %1 бути не може: номери починаються з 1.</translation>
    </message>
</context>
<context>
    <name>bare-expression</name>
    <message>
        <source>an expression in an operand must stand in parentheses
Write it as in (P1 + 2).</source>
        <translation>вираз в операнді має стояти в дужках
Наприклад: (P1 + 2).</translation>
    </message>
    <message>
        <source>an expression in an operand must stand in parentheses
Write (%1).</source>
        <translation>вираз в операнді має стояти в дужках
Напишіть (%1).</translation>
    </message>
</context>
<context>
    <name>blank-after-comma</name>
    <message>
        <source>these operands are read as %2, because in GPSS World a blank after a comma skips an operand
If you mean %1, remove the blank; Fix does that.</source>
        <translation>ці операнди прочитано як %2, бо в GPSS World пробіл після коми пропускає операнд
Якщо малося на увазі %1, приберіть пробіл; це робить кнопка «Виправити».</translation>
    </message>
    <message>
        <source>these operands are read as %1, but GPSS World reads them as %2: there a blank after a comma skips an operand
Remove the blank to mean %1 in both programs. For GPSS World&apos;s figures write %2; Fix does that.</source>
        <translation>ці операнди прочитано як %1, але GPSS World читає їх як %2: там пробіл після коми пропускає операнд
Приберіть пробіл, і обидві програми прочитають %1. Щоб отримати результати GPSS World, напишіть %2; це робить кнопка «Виправити».</translation>
    </message>
</context>
<context>
    <name>blank-ends-operands</name>
    <message>
        <source>in %1 a blank ends the operands, so this is read as a comment
Remove the blank after the comma.</source>
        <translation>у %1 пробіл завершує операнди, тому цей текст вважається коментарем
Приберіть пробіл після коми.</translation>
    </message>
</context>
<context>
    <name>blank-for-comma</name>
    <message>
        <source>%1 is read as operand %2, though no comma stands before it
Put a comma there, or ; if this is a comment.</source>
        <translation>%1 вважається операндом %2, хоча перед ним немає коми
Поставте кому або ;, якщо це коментар.</translation>
    </message>
</context>
<context>
    <name>blank-in-operands</name>
    <message>
        <source>these operands are read as %1, but GPSS World may read them otherwise: there a blank after a comma skips an operand
Remove the blank.</source>
        <translation>ці операнди прочитано як %1, але GPSS World може прочитати їх інакше: там пробіл після коми пропускає операнд
Приберіть пробіл.</translation>
    </message>
</context>
<context>
    <name>block-limit</name>
    <message>
        <source>The run has reached its limit of %1 block entries.</source>
        <translation>Прогін досяг межі кількості входів у блоки: %1.</translation>
    </message>
</context>
<context>
    <name>breakpoint</name>
    <message>
        <source>Stopped at the breakpoint on block %1.</source>
        <translation>Спрацювала точка зупину на блоці %1.</translation>
    </message>
    <message>
        <source>Stopped at the breakpoint on transaction %1.</source>
        <translation>Спрацювала точка зупину на транзакті %1.</translation>
    </message>
    <message>
        <source>Stopped at a time tie.</source>
        <translation>Зупинка на часовому вузлі.</translation>
    </message>
    <message>
        <source>The model has no block %1.</source>
        <translation>У моделі немає блока %1.</translation>
    </message>
    <message>
        <source>Stopped because %1 has become true.</source>
        <translation>Зупинка: виконалася умова %1.</translation>
    </message>
    <message>
        <source>No breakpoint was hit earlier, so the run is back at its beginning.</source>
        <translation>Раніше жодна точка зупину не спрацьовувала, тому прогін повернувся на початок.</translation>
    </message>
    <message>
        <source>Stopped at the breakpoint on line %1.</source>
        <translation>Спрацювала точка зупину в рядку %1.</translation>
    </message>
    <message>
        <source>There is no block or statement at or below line %1.</source>
        <translation>У рядку %1 і нижче немає ні блока, ні оператора.</translation>
    </message>
</context>
<context>
    <name>cannot-write</name>
    <message>
        <source>Cannot write %1: it is a folder.
Name a file inside it.</source>
        <translation>Не вдалося записати %1: це тека.
Вкажіть файл усередині неї.</translation>
    </message>
    <message>
        <source>Cannot write %1: it is not an ordinary file.
Choose another name.</source>
        <translation>Не вдалося записати %1: це не звичайний файл.
Виберіть інше ім’я.</translation>
    </message>
    <message>
        <source>Cannot write %1: the file is read-only.
Choose another name.</source>
        <translation>Не вдалося записати %1: файл доступний лише для читання.
Виберіть інше ім’я.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>Не вдалося записати %1: %2</translation>
    </message>
    <message>
        <source>Cannot write %1: the encoding %2 lacks some of its characters.</source>
        <translation>Не вдалося записати %1: у кодуванні %2 немає деяких його символів.</translation>
    </message>
    <message>
        <source>Cannot write %1: it is in GPSS World&apos;s own format.
Write to a plain text file.</source>
        <translation>Не вдалося записати %1: це файл у власному форматі GPSS World.
Записуйте у звичайний текстовий файл.</translation>
    </message>
    <message>
        <source>What the model wrote to this file is lost.</source>
        <translation>Те, що модель записала в цей файл, втрачено.</translation>
    </message>
    <message>
        <source>The output is incomplete, because it could not be written: %1</source>
        <translation>Виведення неповне, бо його не вдалося записати: %1</translation>
    </message>
    <message>
        <source>Cannot write %1: it ends in the middle of a character.
Open it in a text editor, and save it again.</source>
        <translation>Не вдалося записати %1: файл обривається посеред символу.
Відкрийте його в текстовому редакторі та збережіть знову.</translation>
    </message>
</context>
<context>
    <name>cell-overflow</name>
    <message>
        <source>%1 does not fit in %2 bits, and is stored as %3.
Use a wider type, such as PF or XF.</source>
        <translation>Число %1 не вміщується в %2 біт і збережене як %3.
Візьміть ширший тип, наприклад PF або XF.</translation>
    </message>
</context>
<context>
    <name>change</name>
    <message>
        <source>Transaction %1 did it in block %2, at clock %3.</source>
        <translation>Це зробив транзакт %1 у блоці %2 у момент %3.</translation>
    </message>
    <message>
        <source>The statement on line %1 did it, at clock %2.</source>
        <translation>Це зробив оператор у рядку %1 у момент %2.</translation>
    </message>
    <message>
        <source>The statement on line %1 of an included file did it, at clock %2.</source>
        <translation>Це зробив оператор у рядку %1 включеного файлу в момент %2.</translation>
    </message>
    <message>
        <source>The command %1 did it, at clock %2.</source>
        <translation>Це зробила команда %1 у момент %2.</translation>
    </message>
    <message>
        <source>Facility %1 was idle, and is now held by transaction %3.</source>
        <translation>ОКП %1 був вільний, а тепер зайнятий транзактом %3.</translation>
    </message>
    <message>
        <source>Facility %1 was held by transaction %2, and is now idle.</source>
        <translation>ОКП %1 був зайнятий транзактом %2, а тепер вільний.</translation>
    </message>
    <message>
        <source>Facility %1 passed from transaction %2 to transaction %3.</source>
        <translation>ОКП %1 перейшов від транзакта %2 до транзакта %3.</translation>
    </message>
    <message>
        <source>It happened as the clock moved to %1.</source>
        <translation>Це сталося, коли модельний час став дорівнювати %1.</translation>
    </message>
    <message>
        <source>Transaction %1 is created here, without this parameter.</source>
        <translation>Тут створюється транзакт %1, і цього параметра в нього немає.</translation>
    </message>
    <message>
        <source>Transaction %1 is created here, with the value %2.</source>
        <translation>Тут створюється транзакт %1, уже зі значенням %2.</translation>
    </message>
    <message>
        <source>%1 changed from %2 to %3.</source>
        <translation>Значення %1 змінилося з %2 на %3.</translation>
    </message>
    <message>
        <source>Parameter %1 of transaction %4 changed from %2 to %3.</source>
        <translation>Параметр %1 транзакта %4 змінився з %2 на %3.</translation>
    </message>
    <message>
        <source>The priority of transaction %4 changed from %2 to %3.</source>
        <translation>Пріоритет транзакта %4 змінився з %2 на %3.</translation>
    </message>
    <message>
        <source>The content of %1 stayed the same: one transaction left, and another took its place.</source>
        <translation>Вміст %1 залишився тим самим: один транзакт вийшов, а інший зайняв його місце.</translation>
    </message>
    <message>
        <source>%1 was unavailable, and is now available.</source>
        <translation>Пристрій %1 був недоступний, а тепер доступний.</translation>
    </message>
    <message>
        <source>%1 was available, and is now unavailable.</source>
        <translation>Пристрій %1 був доступний, а тепер недоступний.</translation>
    </message>
    <message>
        <source>The capacity of storage %1 was set to %3.</source>
        <translation>Ємність БКП %1 стала дорівнювати %3.</translation>
    </message>
    <message>
        <source>The content of storage %1 changed from %2 to %3.</source>
        <translation>Вміст БКП %1 змінився з %2 на %3.</translation>
    </message>
    <message>
        <source>The length of queue %1 changed from %2 to %3.</source>
        <translation>Довжина черги %1 змінилася з %2 на %3.</translation>
    </message>
    <message>
        <source>The length of user chain %1 changed from %2 to %3.</source>
        <translation>Довжина списку користувача %1 змінилася з %2 на %3.</translation>
    </message>
    <message>
        <source>The number of entries in table %1 changed from %2 to %3.</source>
        <translation>Кількість входів у таблицю %1 змінилася з %2 на %3.</translation>
    </message>
    <message>
        <source>Logic switch %1 was reset, and is now set.</source>
        <translation>Логічний ключ %1 був вимкнений, а тепер увімкнений.</translation>
    </message>
    <message>
        <source>Logic switch %1 was set, and is now reset.</source>
        <translation>Логічний ключ %1 був увімкнений, а тепер вимкнений.</translation>
    </message>
    <message>
        <source>Savevalue %1 changed from %2 to %3.</source>
        <translation>Збережувана величина %1 змінилася з %2 на %3.</translation>
    </message>
    <message>
        <source>The size of group %1 changed from %2 to %3.</source>
        <translation>Розмір групи %1 змінився з %2 на %3.</translation>
    </message>
    <message>
        <source>A temporary exists only during its call. To see it change, go back statement by statement.</source>
        <translation>Тимчасова змінна існує лише під час виклику. Щоб побачити, як вона змінювалася, ідіть назад по операторах.</translation>
    </message>
    <message>
        <source>Nothing changed this value before the present moment.</source>
        <translation>До поточного моменту це значення ніщо не змінювало.</translation>
    </message>
</context>
<context>
    <name>character-lacking</name>
    <message>
        <source>Cannot write %1: the encoding %2 lacks the character “%3” (%4) of line %5.
Replace the character, or choose UTF-8.</source>
        <translation>Не вдається записати %1: у кодуванні %2 немає символу «%3» (%4) з рядка %5.
Замініть символ або виберіть UTF-8.</translation>
    </message>
</context>
<context>
    <name>clock-stands-still</name>
    <message>
        <source>The clock has stood still for %1 block entries, in a loop through blocks %2.
Put an ADVANCE in the loop, or give the GENERATE an interval or a limit.</source>
        <translation>Таймер стоїть на місці (входів у блоки: %1) у циклі через блоки %2.
Додайте в цикл ADVANCE або задайте в GENERATE інтервал чи обмежувач.</translation>
    </message>
    <message>
        <source>The model has computed for too long without the clock moving, in a loop through blocks %1.
Put an ADVANCE in the loop. If the loop does end, raise the limit with --max-standstill.</source>
        <translation>Модель надто довго рахує, не просуваючи модельний час, у циклі з блоків %1.
Додайте в цикл ADVANCE. Якщо цикл скінченний, збільште межу ключем --max-standstill.</translation>
    </message>
    <message>
        <source>The model has computed for too long without the clock moving.
Look for commands or variables that repeat for ever. If they do end, raise the limit with --max-standstill.</source>
        <translation>Модель надто довго рахує, не просуваючи модельний час.
Шукайте команди або змінні, що повторюються нескінченно. Якщо вони скінченні, збільште межу ключем --max-standstill.</translation>
    </message>
    <message>
        <source>The commands have taken %1 steps without running the model.
Look for a loop of commands, or a loop in an EXPERIMENT, that never ends.</source>
        <translation>Команди виконуються, не запускаючи модель; зроблено кроків: %1.
Шукайте нескінченний цикл у командах або в EXPERIMENT.</translation>
    </message>
</context>
<context>
    <name>comment-without-semicolon</name>
    <message>
        <source>“%1” stands after the operands
If it is a comment, start it with ;.</source>
        <translation>«%1» стоїть після операндів
Якщо це коментар, почніть його з ;.</translation>
    </message>
</context>
<context>
    <name>comparison</name>
    <message>
        <source>Report %1 of %2 in the file, and report %3 of %4 in the run:</source>
        <translation>Звіт %1 з %2 у файлі та звіт %3 з %4 у прогоні:</translation>
    </message>
</context>
<context>
    <name>condition</name>
    <message>
        <source>equal</source>
        <translation>дорівнює</translation>
    </message>
    <message>
        <source>not equal</source>
        <translation>не дорівнює</translation>
    </message>
    <message>
        <source>greater</source>
        <translation>більше</translation>
    </message>
    <message>
        <source>greater or equal</source>
        <translation>більше або дорівнює</translation>
    </message>
    <message>
        <source>less</source>
        <translation>менше</translation>
    </message>
    <message>
        <source>less or equal</source>
        <translation>менше або дорівнює</translation>
    </message>
    <message>
        <source>the least</source>
        <translation>найменше</translation>
    </message>
    <message>
        <source>the greatest</source>
        <translation>найбільше</translation>
    </message>
    <message>
        <source>the facility is in use</source>
        <translation>ОКП зайнятий</translation>
    </message>
    <message>
        <source>the facility is not in use</source>
        <translation>ОКП вільний</translation>
    </message>
    <message>
        <source>the facility is preempted</source>
        <translation>ОКП захоплено з перериванням</translation>
    </message>
    <message>
        <source>the facility is not preempted</source>
        <translation>ОКП не захоплено з перериванням</translation>
    </message>
    <message>
        <source>the facility is available</source>
        <translation>ОКП доступний</translation>
    </message>
    <message>
        <source>the facility is not available</source>
        <translation>ОКП недоступний</translation>
    </message>
    <message>
        <source>the storage is empty</source>
        <translation>БКП порожній</translation>
    </message>
    <message>
        <source>the storage is not empty</source>
        <translation>БКП не порожній</translation>
    </message>
    <message>
        <source>the storage is full</source>
        <translation>БКП заповнений</translation>
    </message>
    <message>
        <source>the storage is not full</source>
        <translation>БКП не заповнений</translation>
    </message>
    <message>
        <source>the storage is available</source>
        <translation>БКП доступний</translation>
    </message>
    <message>
        <source>the storage is not available</source>
        <translation>БКП недоступний</translation>
    </message>
    <message>
        <source>the logic switch is set</source>
        <translation>логічний ключ увімкнено</translation>
    </message>
    <message>
        <source>the logic switch is reset</source>
        <translation>логічний ключ вимкнено</translation>
    </message>
    <message>
        <source>a relative waits in the block</source>
        <translation>у блоці чекає споріднений транзакт</translation>
    </message>
    <message>
        <source>no relative waits in the block</source>
        <translation>у блоці немає спорідненого транзакта</translation>
    </message>
    <message>
        <source>set the switch</source>
        <translation>увімкнути ключ</translation>
    </message>
    <message>
        <source>reset the switch</source>
        <translation>вимкнути ключ</translation>
    </message>
    <message>
        <source>invert the switch</source>
        <translation>інвертувати ключ</translation>
    </message>
    <message>
        <source>%1 is %3 %2</source>
        <translation>%1 %3 %2</translation>
    </message>
    <message>
        <source>%1 is not %3 %2</source>
        <translation>%1 не %3 %2</translation>
    </message>
    <message>
        <source>%1 is equal to %2</source>
        <translation>%1 дорівнює %2</translation>
    </message>
    <message>
        <source>%1 is not equal to %2</source>
        <translation>%1 не дорівнює %2</translation>
    </message>
    <message>
        <source>facility %1 is held by transaction %2</source>
        <translation>ОКП %1 зайнятий транзактом %2</translation>
    </message>
    <message>
        <source>facility %1 is free</source>
        <translation>ОКП %1 вільний</translation>
    </message>
    <message>
        <source>facility %1 is preempted</source>
        <translation>ОКП %1 перерваний</translation>
    </message>
    <message>
        <source>facility %1 is not preempted</source>
        <translation>ОКП %1 не перерваний</translation>
    </message>
    <message>
        <source>facility %1 is available</source>
        <translation>ОКП %1 доступний</translation>
    </message>
    <message>
        <source>facility %1 is unavailable</source>
        <translation>ОКП %1 недоступний</translation>
    </message>
    <message>
        <source>storage %1 is empty</source>
        <translation>БКП %1 порожній</translation>
    </message>
    <message>
        <source>storage %1 is not empty (%3 in use)</source>
        <translation>БКП %1 не порожній (зайнято %3)</translation>
    </message>
    <message>
        <source>storage %1 is full (%3 of %4 in use)</source>
        <translation>БКП %1 заповнений (зайнято %3 з %4)</translation>
    </message>
    <message>
        <source>storage %1 is not full (%3 of %4 in use)</source>
        <translation>БКП %1 не заповнений (зайнято %3 з %4)</translation>
    </message>
    <message>
        <source>storage %1 is available</source>
        <translation>БКП %1 доступний</translation>
    </message>
    <message>
        <source>storage %1 is unavailable</source>
        <translation>БКП %1 недоступний</translation>
    </message>
    <message>
        <source>logic switch %1 is set</source>
        <translation>логічний ключ %1 увімкнений</translation>
    </message>
    <message>
        <source>logic switch %1 is reset</source>
        <translation>логічний ключ %1 вимкнений</translation>
    </message>
    <message>
        <source>a relative waits in block %1</source>
        <translation>у блоці %1 чекає транзакт того самого сімейства</translation>
    </message>
    <message>
        <source>no relative waits in block %1</source>
        <translation>у блоці %1 немає транзакта того самого сімейства</translation>
    </message>
    <message>
        <source>no exit is open</source>
        <translation>усі виходи закриті</translation>
    </message>
    <message>
        <source>%1 does not hold</source>
        <translation>умову %1 не виконано</translation>
    </message>
    <message>
        <source>facility %1 is held by transaction %2, which has left the model</source>
        <translation>ОКП %1 зайнятий транзактом %2, який уже залишив модель</translation>
    </message>
    <message>
        <source>it needs %2 of storage %1, which has %3 of %4 free</source>
        <translation>у БКП %1 потрібно каналів — %2, а вільно %3 з %4</translation>
    </message>
    <message>
        <source>it is on user chain %1</source>
        <translation>він у списку користувача %1</translation>
    </message>
    <message>
        <source>relatives still missing: %1</source>
        <translation>бракує транзактів сімейства: %1</translation>
    </message>
</context>
<context>
    <name>cyrillic-keyword</name>
    <message>
        <source>%1 has a Cyrillic letter that looks like a Latin one
Type %2 again with the Latin layout.</source>
        <translation>у %1 є кирилична літера, схожа на латинську
Наберіть %2 заново в латинській розкладці.</translation>
    </message>
</context>
<context>
    <name>cyrillic-letter</name>
    <message>
        <source>%1 has the Cyrillic letter “%2”, so it is not the Latin name %3
Retype the name in Latin letters.</source>
        <translation>в імені %1 є кирилична літера «%2», тому це не латинське ім&apos;я %3
Наберіть ім&apos;я заново латинськими літерами.</translation>
    </message>
</context>
<context>
    <name>damaged-file</name>
    <message>
        <source>%1 is a file of GPSS World, but it is damaged or cut short.
Copy it again, or save it anew from GPSS World.</source>
        <translation>%1 — файл GPSS World, але він пошкоджений або обрізаний.
Скопіюйте його ще раз або знову збережіть у GPSS World.</translation>
    </message>
    <message>
        <source>The settings in %1 are damaged, so the new file has the defaults.</source>
        <translation>Налаштування в %1 пошкоджено, тому в новому файлі вони стандартні.</translation>
    </message>
</context>
<context>
    <name>damaged-report</name>
    <message>
        <source>Line %1 of the report cannot be read: %2</source>
        <translation>Не вдається прочитати рядок %1 звіту: %2</translation>
    </message>
    <message>
        <source>The report is damaged or incomplete.
Save all of it again from GPSS World.</source>
        <translation>Звіт пошкоджений або неповний.
Збережіть його з GPSS World знову й повністю.</translation>
    </message>
</context>
<context>
    <name>decimal-comma</name>
    <message>
        <source>a comma cannot stand inside a number
Write a fraction with a point, as in 2.5.</source>
        <translation>усередині числа не може стояти кома
Пишіть дріб через крапку, наприклад 2.5.</translation>
    </message>
    <message>
        <source>%1,%2 is read as two operands, not as a number with a decimal comma
Write a fraction with a point: %1.%2.</source>
        <translation>%1,%2 читається як два операнди, а не як число з десятковою комою
Пишіть дріб через крапку: %1.%2.</translation>
    </message>
    <message>
        <source>%1, line %2: &quot;%3&quot; is taken to have a decimal comma, and is read as %4.
Write numbers with a point, and with nothing between their thousands.</source>
        <translation>%1, рядок %2: кому в «%3» сприйнято як десяткову, і число прочитано як %4.
Пишіть числа з крапкою і без роздільників тисяч.</translation>
    </message>
    <message>
        <source>%1, line %2: &quot;%3&quot; has a decimal comma, so GPSS World reads it as %4 and drops &quot;%5&quot;.
Write numbers with a point, or save the model as plain text, which understands the comma.</source>
        <translation>%1, рядок %2: у «%3» десяткова кома, тому GPSS World читає це як %4 і відкидає «%5».
Пишіть числа з крапкою або збережіть модель як звичайний текст: у ньому кома розпізнається.</translation>
    </message>
    <message>
        <source>a point of a function is two numbers, but more follow here
Write fractions with a decimal point, and separate the pairs with /: 0.5,1/1,2.</source>
        <translation>точка функції — це два числа, а тут їх більше
Пишіть дроби через крапку, а пари розділяйте знаком /: 0.5,1/1,2.</translation>
    </message>
</context>
<context>
    <name>declared-twice</name>
    <message>
        <source>%1 is defined twice.</source>
        <translation>Ім’я %1 визначено двічі.</translation>
    </message>
</context>
<context>
    <name>defined-too-late</name>
    <message>
        <source>this %1 comes after START, so %2 is not defined during the run
Move it above START.</source>
        <translation>команда %1 стоїть після START, тому %2 під час прогону не описано
Перенесіть її вище за START.</translation>
    </message>
</context>
<context>
    <name>dialect-detected</name>
    <message>
        <source>this model is read as GPSS/H, because it has SIMULATE and END
If it comes from a GPSS/360 textbook, add the line ;@dialect classic.</source>
        <translation>модель читається як GPSS/H, бо в ній є SIMULATE та END
Якщо вона з підручника з GPSS/360, додайте рядок ;@dialect classic.</translation>
    </message>
    <message>
        <source>this model is read as %1, because of “%2”
The line ;@dialect %3 confirms that; another dialect can be named likewise.</source>
        <translation>модель читається як %1 через «%2»
Рядок ;@dialect %3 підтверджує це; так само можна вказати інший діалект.</translation>
    </message>
    <message>
        <source>(the figures depend on the dialect)</source>
        <translation>(від діалекту залежать результати)</translation>
    </message>
    <message>
        <source>(the figures depend on the dialect; for GPSS World&apos;s, write %1 in place of END, as Fix does)</source>
        <translation>(від діалекту залежать результати; щоб отримати результати GPSS World, напишіть %1 замість END або натисніть «Виправити»)</translation>
    </message>
    <message>
        <source>(the figures depend on the dialect; for GPSS World&apos;s, add the line %1, as Fix does)</source>
        <translation>(від діалекту залежать результати; щоб отримати результати GPSS World, додайте рядок %1 або натисніть «Виправити»)</translation>
    </message>
</context>
<context>
    <name>distribution-argument</name>
    <message>
        <source>Argument %2 of %1 is %3, but must be a finite number.</source>
        <translation>Аргумент %2 функції %1 дорівнює %3, а має бути скінченним числом.</translation>
    </message>
    <message>
        <source>Argument %2 of %1 is %3, but must be above 0.
Argument 1 is the number of the random stream.</source>
        <translation>Аргумент %2 функції %1 дорівнює %3, а має бути більшим за 0.
Аргумент 1 — це номер потоку випадкових чисел.</translation>
    </message>
    <message>
        <source>Argument %2 of %1 is %3, but must not be negative.</source>
        <translation>Аргумент %2 функції %1 дорівнює %3, але не може бути від’ємним.</translation>
    </message>
    <message>
        <source>Argument %2 of %1 is %3, but must be at least 1.</source>
        <translation>Аргумент %2 функції %1 дорівнює %3, а має бути не меншим за 1.</translation>
    </message>
    <message>
        <source>Argument %2 of %1 is %3, but must be above 0 and below 1.</source>
        <translation>Аргумент %2 функції %1 дорівнює %3, а має бути більшим за 0 і меншим за 1.</translation>
    </message>
    <message>
        <source>Argument %2 of %1 is %3, but must be less than argument %4, which is %5.</source>
        <translation>Аргумент %2 функції %1 дорівнює %3, а має бути меншим за аргумент %4, що дорівнює %5.</translation>
    </message>
    <message>
        <source>Argument %2 of %1 is %3, but must not exceed argument %4, which is %5.</source>
        <translation>Аргумент %2 функції %1 дорівнює %3, але не може перевищувати аргумент %4, що дорівнює %5.</translation>
    </message>
</context>
<context>
    <name>distribution-overflow</name>
    <message>
        <source>%1 drew a number too large to hold.
Check the order and the size of its arguments.</source>
        <translation>Функція %1 видала завелике число.
Перевірте порядок і величину її аргументів.</translation>
    </message>
</context>
<context>
    <name>division-by-zero</name>
    <message>
        <source>%1 is divided by zero.</source>
        <translation>%1 ділиться на нуль.</translation>
    </message>
    <message>
        <source>%1 is divided by zero, which gives 0.</source>
        <translation>%1 ділиться на нуль; результат — 0.</translation>
    </message>
</context>
<context>
    <name>domain</name>
    <message>
        <source>The result of %1(%2) is too large, or is not a real number.</source>
        <translation>Результат %1(%2) завеликий або не є дійсним числом.</translation>
    </message>
</context>
<context>
    <name>duplicate-label</name>
    <message>
        <source>The label %1 is already on line %2.
Each block needs a label of its own.</source>
        <translation>Мітка %1 уже є в рядку %2.
Кожен блок повинен мати власну мітку.</translation>
    </message>
</context>
<context>
    <name>effects-matrix</name>
    <message>
        <source>EFFECTS needs a matrix with two elements along each dimension.</source>
        <translation>Для EFFECTS потрібна матриця з двома елементами за кожним виміром.</translation>
    </message>
</context>
<context>
    <name>effects-missing-run</name>
    <message>
        <source>EFFECTS needs all %1 runs of this design, but finds %2.</source>
        <translation>Для EFFECTS потрібні всі прогони цього плану (%1), а знайдено %2.</translation>
    </message>
</context>
<context>
    <name>effects-relation</name>
    <message>
        <source>&quot;%1&quot; is not a defining relation for %2 factors.
Name the factors by letters from A, as in &quot;I=ABC&quot;.</source>
        <translation>«%1» — не визначальний контраст для плану, у якому факторів %2.
Позначайте фактори літерами починаючи з A, наприклад &quot;I=ABC&quot;.</translation>
    </message>
</context>
<context>
    <name>encoding</name>
    <message>
        <source>%1 has bytes that do not decode, and formatting would lose them
Name its encoding, as in --encoding windows-1251.</source>
        <translation>у %1 є байти, що не декодуються, і форматування втратило б їх
Укажіть кодування, наприклад --encoding windows-1251.</translation>
    </message>
    <message>
        <source>this text is not in the encoding in which the file was read
Name the file&apos;s encoding, for example with --encoding windows-1251.</source>
        <translation>цей текст не в тому кодуванні, у якому прочитано файл
Укажіть кодування файлу, наприклад --encoding windows-1251.</translation>
    </message>
    <message>
        <source>%1, line %2: some letters could not be read in this encoding.
Save the file as UTF-8, or name its encoding, as in --encoding windows-1251.</source>
        <translation>%1, рядок %2: деякі літери не вдалося прочитати в цьому кодуванні.
Збережіть файл в UTF-8 або вкажіть його кодування, наприклад --encoding windows-1251.</translation>
    </message>
    <message>
        <source>%1 has bytes that do not decode, and converting would lose them
Name its encoding, as in --encoding windows-1251.</source>
        <translation>У %1 є байти, які не вдається декодувати, і під час перетворення їх буде втрачено
Вкажіть кодування, наприклад --encoding windows-1251.</translation>
    </message>
    <message>
        <source>Some characters of this file could not be read, and saving over it would destroy them.
Reopen it in the right encoding, or save it under another name.</source>
        <translation>Частину символів цього файлу не вдалося прочитати, і запис поверх нього знищить їх.
Відкрийте його знову в правильному кодуванні або збережіть під іншою назвою.</translation>
    </message>
</context>
<context>
    <name>endless-arrivals</name>
    <message>
        <source>this GENERATE has no interval and no limit, so the clock stops and the run can never end
Give it operand A or operand D.</source>
        <translation>цей блок GENERATE не має ні інтервалу, ні межі, тому час зупиниться і прогін ніколи не закінчиться
Задайте операнд A або D.</translation>
    </message>
</context>
<context>
    <name>endless-loop</name>
    <message>
        <source>this loop has no exit and takes no time, so the clock stops and the run can never end
Add an ADVANCE or a way out.</source>
        <translation>із цього циклу немає виходу, і він не забирає часу, тому час зупиниться і прогін ніколи не закінчиться
Додайте ADVANCE або вихід із циклу.</translation>
    </message>
</context>
<context>
    <name>endless-procedure</name>
    <message>
        <source>Procedure %1 has worked too long without ending.
Look for a WHILE or a GOTO that repeats for ever. If it does end, raise the limit with --max-standstill.</source>
        <translation>Процедура %1 працює надто довго й не завершується.
Пошукайте WHILE чи GOTO, що повторюється без кінця. Якщо вона все ж завершується, підніміть межу ключем --max-standstill.</translation>
    </message>
    <message>
        <source>Procedure %1 has not ended after %2 steps.
Look for a WHILE or a GOTO that repeats for ever.</source>
        <translation>Процедура %1 не завершилася, хоча виконано кроків: %2.
Шукайте WHILE або GOTO, що повторюється нескінченно.</translation>
    </message>
</context>
<context>
    <name>endless-retries</name>
    <message>
        <source>The clock has stood still while block %1 refused its waiters again and again.
Look for a loop with no ADVANCE that changes what the block tests. If the work does end, raise the limit with --max-standstill.</source>
        <translation>Модельний час стоїть, а блок %1 знову й знову відмовляє транзактам, що чекають.
Пошукайте цикл без ADVANCE, який змінює те, що перевіряє цей блок. Якщо обчислення все ж скінченні, підніміть межу ключем --max-standstill.</translation>
    </message>
</context>
<context>
    <name>ends-as-owner</name>
    <message>
        <source>Transaction %1 ends while it is preempted at facility %2.
RELEASE or RETURN the facility first, or preempt with RE.</source>
        <translation>Транзакт %1 вилучається, бувши перерваним на ОКП %2.
Спочатку звільніть ОКП блоком RELEASE чи RETURN або захоплюйте його з RE.</translation>
    </message>
    <message>
        <source>Transaction %1 ends while it owns facility %2.
Give it up first: RELEASE after SEIZE, RETURN after PREEMPT.</source>
        <translation>Транзакт %1 завершується, займаючи ОКП %2.
Спочатку звільніть його: RELEASE після SEIZE, RETURN після PREEMPT.</translation>
    </message>
</context>
<context>
    <name>enters-generate</name>
    <message>
        <source>this sends transactions into the GENERATE of line %1, which none may enter
Send them to the block after it.</source>
        <translation>звідси транзакти спрямовуються в блок GENERATE у рядку %1, куди входити не можна
Спрямуйте їх у наступний за ним блок.</translation>
    </message>
    <message>
        <source>the flow from the %1 of line %2 falls into this GENERATE, which no transaction may enter
End that flow with TERMINATE or TRANSFER.</source>
        <translation>потік із блока %1 у рядку %2 потрапляє в цей блок GENERATE, куди входити не можна
Завершіть потік блоком TERMINATE або TRANSFER.</translation>
    </message>
    <message>
        <source>No transaction may enter a GENERATE, but one came to block %1.
End the segment above it with TERMINATE or TRANSFER.</source>
        <translation>У GENERATE входити не можна, але транзакт прийшов до блока %1.
Завершіть попередній сегмент блоком TERMINATE або TRANSFER.</translation>
    </message>
    <message>
        <source>No transaction may enter a GENERATE, but one came to block %1.
Move the label to the block after the GENERATE.</source>
        <translation>Транзакт не може увійти в GENERATE, але прийшов до блока %1.
Перенесіть мітку на блок, наступний за GENERATE.</translation>
    </message>
</context>
<context>
    <name>entity-limit</name>
    <message>
        <source>%1 number %2 is past the limit %3 of %4.
Put this line at the top of the model: REALLOCATE %3,%2</source>
        <translation>Номер %2 для %1 перевищує межу %3, що дорівнює %4.
Додайте на початок моделі рядок: REALLOCATE %3,%2</translation>
    </message>
    <message>
        <source>%1 number %2 exceeds the limit %3, which is %4.
Put this line at the top of the model: REALLOCATE %3,%2</source>
        <translation>Номер %2 для %1 перевищує межу %3, що дорівнює %4.
Додайте на початок моделі рядок: REALLOCATE %3,%2</translation>
    </message>
</context>
<context>
    <name>error-limit</name>
    <message>
        <source>there are %1 errors by this line, so the rest is not read
Check that this file is a GPSS model.</source>
        <translation>помилок до цього рядка: %1, тому решту не прочитано
Перевірте, що цей файл — модель GPSS.</translation>
    </message>
</context>
<context>
    <name>exit</name>
    <message>
        <source>yes</source>
        <translation>так</translation>
    </message>
    <message>
        <source>else</source>
        <translation>інакше</translation>
    </message>
    <message>
        <source>first</source>
        <translation>спочатку</translation>
    </message>
    <message>
        <source>delayed</source>
        <translation>затримано</translation>
    </message>
    <message>
        <source>call</source>
        <translation>виклик</translation>
    </message>
    <message>
        <source>on return</source>
        <translation>повернення</translation>
    </message>
    <message>
        <source>displaced</source>
        <translation>витіснені</translation>
    </message>
    <message>
        <source>no</source>
        <translation>ні</translation>
    </message>
    <message>
        <source>again</source>
        <translation>повтор</translation>
    </message>
    <message>
        <source>none</source>
        <translation>немає</translation>
    </message>
    <message>
        <source>free</source>
        <translation>вільно</translation>
    </message>
    <message>
        <source>released</source>
        <translation>виведені</translation>
    </message>
    <message>
        <source>copies</source>
        <translation>копії</translation>
    </message>
    <message>
        <source>error</source>
        <translation>помилка</translation>
    </message>
    <message>
        <source>end</source>
        <translation>кінець</translation>
    </message>
</context>
<context>
    <name>experiment</name>
    <message>
        <source>--smallest-under needs a factor and a measure.
It takes the first --set and the first --measure.</source>
        <translation>Для --smallest-under потрібні фактор і показник.
Беруться перший --set і перший --measure.</translation>
    </message>
    <message>
        <source>The name of an experiment&apos;s file ends in .json, as in %1.</source>
        <translation>Ім’я файла експерименту закінчується на .json, наприклад %1.</translation>
    </message>
    <message>
        <source>Interrupted. Replications finished: %1 of %2.</source>
        <translation>Перервано. Завершено повторень: %1 з %2.</translation>
    </message>
    <message>
        <source>An experiment has at most %1 points.
Take fewer values.</source>
        <translation>В експерименті може бути не більше ніж %1 точок.
Візьміть менше значень.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.
Write values as 1,2,5 or 1:10 or 0.5:2:0.25 (from, to, step), with a decimal point.</source>
        <translation>«%1» — не число.
Пишіть значення як 1,2,5, 1:10 або 0.5:2:0.25 (від, до, крок), з десятковою крапкою.</translation>
    </message>
    <message>
        <source>The range %1 does not lead from its first value to its last.
Write FROM:TO or FROM:TO:STEP.</source>
        <translation>Діапазон %1 не веде від першого значення до останнього.
Пишіть ВІД:ДО або ВІД:ДО:КРОК.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a factor with its values.
Write NAME=1,2,5 or NAME=1:10.</source>
        <translation>«%1» — не фактор зі значеннями.
Пишіть ІМ’Я=1,2,5 або ІМ’Я=1:10.</translation>
    </message>
    <message>
        <source>The factor %1 has no values.</source>
        <translation>Фактор %1 не має значень.</translation>
    </message>
    <message>
        <source>There must be at least one replication.</source>
        <translation>Потрібен принаймні один прогін.</translation>
    </message>
    <message>
        <source>The precision is a percentage from 0 to 100.</source>
        <translation>Точність задають у відсотках, від 0 до 100.</translation>
    </message>
    <message>
        <source>The greatest number of replications, %1, is below the first, %2.</source>
        <translation>Найбільша кількість прогонів, %1, менша за початкову, %2.</translation>
    </message>
    <message>
        <source>An experiment has at most %1 runs in all.
Take fewer points or replications.</source>
        <translation>Загалом в експерименті може бути не більше ніж %1 прогонів.
Зменште кількість точок або прогонів.</translation>
    </message>
    <message>
        <source>The confidence level is a percentage from 50 to 99.99.</source>
        <translation>Довірчу ймовірність задають у відсотках, від 50 до 99.99.</translation>
    </message>
    <message>
        <source>The warm-up is a time of 0 or more.</source>
        <translation>Перехідний період має бути не меншим за 0.</translation>
    </message>
    <message>
        <source>The seed is a whole number from 1 to %1.</source>
        <translation>Початкове число — ціле число від 1 до %1.</translation>
    </message>
    <message>
        <source>The experiment&apos;s &quot;%1&quot; has a value of the wrong kind.</source>
        <translation>Поле «%1» експерименту має значення не того виду.</translation>
    </message>
    <message>
        <source>An experiment has no &quot;%1&quot;.</source>
        <translation>Експеримент не має поля «%1».</translation>
    </message>
    <message>
        <source>An experiment has no &quot;%1&quot;.
Did you mean %2?</source>
        <translation>Експеримент не має поля «%1».
Можливо, йшлося про %2?</translation>
    </message>
    <message>
        <source>This is not an experiment: its &quot;format&quot; is not &quot;%1&quot;.</source>
        <translation>Це не експеримент: його поле «format» не дорівнює «%1».</translation>
    </message>
    <message>
        <source>The experiment is of version %1, and this program reads up to version %2.
Update GPSS Workbench.</source>
        <translation>Експеримент має версію %1, а ця програма читає версії до %2.
Оновіть GPSS Workbench.</translation>
    </message>
    <message>
        <source>%1 is not valid JSON at line %2: %3.</source>
        <translation>У файлі %1 помилка JSON у рядку %2: %3.</translation>
    </message>
    <message>
        <source>The experiment names no model.</source>
        <translation>В експерименті не вказано модель.</translation>
    </message>
    <message>
        <source>The model has no factor %1.
A factor is an EQU name, a storage, or a savevalue that INITIAL sets, and the model has none.</source>
        <translation>У моделі немає фактора %1.
Фактор — це ім’я EQU, БКП або збережувана величина, задана в INITIAL, а в моделі їх немає.</translation>
    </message>
    <message>
        <source>The model has no factor %1.
Did you mean %2?</source>
        <translation>У моделі немає фактора %1.
Можливо, йшлося про %2?</translation>
    </message>
    <message>
        <source>The model has no factor %1.
These can be varied: %2.</source>
        <translation>У моделі немає фактора %1.
Можна варіювати: %2.</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>Можливо, йшлося про %1?</translation>
    </message>
    <message>
        <source>The measure %1 cannot be read. %2
%3</source>
        <translation>Не вдається прочитати показник %1. %2
%3</translation>
    </message>
    <message>
        <source>The factor %1 is given twice.</source>
        <translation>Фактор %1 вказано двічі.</translation>
    </message>
    <message>
        <source>The storage %1 cannot have a capacity of %2.
A capacity is a whole number of 1 or more.</source>
        <translation>Місткість БКП %1 не може дорівнювати %2.
Місткість — ціле число, не менше за 1.</translation>
    </message>
    <message>
        <source>The factor %1 cannot be %2: this dialect counts in whole numbers.</source>
        <translation>Фактор %1 не може дорівнювати %2: цей діалект рахує в цілих числах.</translation>
    </message>
    <message>
        <source>The model has no START, so nothing would run.
Add one to the model, or give it as a command of the experiment.</source>
        <translation>У моделі немає START, тому прогону не буде.
Додайте START до моделі або до команд експерименту.</translation>
    </message>
    <message>
        <source>The command &quot;%1&quot; cannot be read. %2
%3</source>
        <translation>Не вдається прочитати команду «%1». %2
%3</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Рядок %1: %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, рядок %2: %3</translation>
    </message>
    <message>
        <source>The measure %1 has no value. %2</source>
        <translation>Показник %1 не має значення. %2</translation>
    </message>
    <message>
        <source>The measure %1 is not a number.</source>
        <translation>Показник %1 — не число.</translation>
    </message>
    <message>
        <source>STOP, STEP or HALT halted the run at time %1, before its end.</source>
        <translation>STOP, STEP або HALT зупинили прогін у момент %1, до його кінця.</translation>
    </message>
    <message>
        <source>No START was performed.</source>
        <translation>Команда START не виконувалася.</translation>
    </message>
    <message>
        <source>The run ended at time %1, before the warm-up of %2 was over.</source>
        <translation>Прогін закінчився в момент %1, до кінця перехідного періоду (%2).</translation>
    </message>
    <message>
        <source>There was not enough memory.</source>
        <translation>Забракло пам’яті.</translation>
    </message>
    <message>
        <source>%1 of %2 replications stopped abnormally and are left out of the means (seeds: %3). Seed %4: %5</source>
        <translation>Прогонів з аварійною зупинкою: %1 із %2; до середніх вони не входять (початкові числа: %3). Початкове число %4: %5</translation>
    </message>
    <message>
        <source>The model used no facility, storage or queue, so name a measure.</source>
        <translation>Модель не використала ні ОКП, ні БКП, ні черг: вкажіть показник.</translation>
    </message>
    <message>
        <source>The precision of %1 % was not reached. Replications made: %2.</source>
        <translation>Точності %1 % не досягнуто. Виконано прогонів: %2.</translation>
    </message>
    <message>
        <source>The smallest %1 that keeps %2 under %3 is %4 (%5 ± %6).</source>
        <translation>Найменше значення %1, за якого %2 нижче за %3, — це %4 (%5 ± %6).</translation>
    </message>
    <message>
        <source>No value of %1 that was tried surely keeps %2 under %3.</source>
        <translation>За жодного з випробуваних значень %1 не можна ручитися, що %2 нижче за %3.</translation>
    </message>
    <message>
        <source>No difference is shown between %1 and %2: %3 ± %4, at %5 % confidence.</source>
        <translation>Різниці між %1 і %2 не виявлено: %3 ± %4 за довірчої ймовірності %5 %.</translation>
    </message>
    <message>
        <source>At %1 it is higher than at %2, by %3 ± %4, at %5 % confidence.</source>
        <translation>За %1 значення вище, ніж за %2, на %3 ± %4 (довірча ймовірність %5 %).</translation>
    </message>
    <message>
        <source>At %1 it is lower than at %2, by %3 ± %4, at %5 % confidence.</source>
        <translation>За %1 значення нижче, ніж за %2, на %3 ± %4 (довірча ймовірність %5 %).</translation>
    </message>
    <message>
        <source>Replications: %1 of %2</source>
        <translation>Прогонів: %1 із %2</translation>
    </message>
    <message>
        <source>Replications: %1 of %2, time left: %3</source>
        <translation>Прогонів: %1 із %2, залишилося: %3</translation>
    </message>
    <message>
        <source>%1 is not the whole output of &quot;gpss sweep --shard&quot;.
Run that shard again, and keep its standard output only.</source>
        <translation>%1 — не повний вивід команди «gpss sweep --shard».
Виконайте цю частину знову й збережіть лише стандартний вивід.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names no shard.
Write I/N, such as 2/4, with I from 1 to N and N at most %2.</source>
        <translation>«%1» не задає частину експерименту.
Пишіть I/N, наприклад 2/4, де I від 1 до N, а N не більше за %2.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>Не вдається прочитати %1: %2.</translation>
    </message>
    <message>
        <source>%1 is larger than 1 GB.
Use more shards.</source>
        <translation>Файл %1 більший за 1 ГБ.
Поділіть експеримент на більше частин.</translation>
    </message>
    <message>
        <source>%1 was written by a newer version.
Update GPSS Workbench.</source>
        <translation>Файл %1 записано новішою версією.
Оновіть GPSS Workbench.</translation>
    </message>
    <message>
        <source>%1 and %2 are shards of different experiments.
Every shard needs the same model, options and version of the program.</source>
        <translation>%1 і %2 — частини різних експериментів.
У всіх частин мають збігатися модель, параметри й версія програми.</translation>
    </message>
    <message>
        <source>%1 is one of %2 shards, but %3 is one of %4.</source>
        <translation>%1 — одна з %2 частин, а %3 — одна з %4.</translation>
    </message>
    <message>
        <source>Shard %1/%2 is given twice: in %3 and in %4.</source>
        <translation>Частину %1/%2 подано двічі: у %3 і в %4.</translation>
    </message>
    <message>
        <source>There is no shard in %1.</source>
        <translation>У %1 немає жодної частини експерименту.</translation>
    </message>
    <message>
        <source>These shards are missing: %1.
Run them, and merge again.</source>
        <translation>Бракує частин: %1.
Виконайте їх і повторіть злиття.</translation>
    </message>
    <message>
        <source>There is nothing to plot.
Give the experiment a measure.</source>
        <translation>Нічого показати на графіку.
Задайте показник експерименту.</translation>
    </message>
    <message>
        <source>%1 is still drifting half way through the run. Make the run longer, or check whether the system is overloaded.</source>
        <translation>%1 не встановлюється й до середини прогону. Подовжте прогін або перевірте, чи не перевантажено систему.</translation>
    </message>
    <message>
        <source>No run gave values of %1 over time.</source>
        <translation>Жоден прогін не дав значень %1 у часі.</translation>
    </message>
    <message>
        <source>%1 is steady from the start, so no warm-up is needed.</source>
        <translation>%1 тримається рівно від самого початку, перехідний період не потрібен.</translation>
    </message>
    <message>
        <source>%1 settles by time %2: that is the suggested warm-up.</source>
        <translation>%1 встановлюється до моменту %2: це і є рекомендований перехідний період.</translation>
    </message>
    <message>
        <source>Runs that stopped abnormally are left out. %1</source>
        <translation>Прогони з аварійною зупинкою не враховано. %1</translation>
    </message>
    <message>
        <source>%1 may include the warm-up: the model not only adds to %2, but also sets it (%3).</source>
        <translation>%1 може включати перехідний період: модель не лише додає до %2, а й присвоює значення (%3).</translation>
    </message>
    <message>
        <source>%1 is an experiment of version %2, newer than this program&apos;s, so it is left as it is.
Save under another name, or update GPSS Workbench.</source>
        <translation>%1 — експеримент версії %2, новішої, ніж у цієї програми, тому файл залишено без змін.
Збережіть під іншим іменем або оновіть GPSS Workbench.</translation>
    </message>
    <message>
        <source>Neither the model nor a measure reads the factor %1, so all its values would give the same results.
Write %1 in the operand that it should set.</source>
        <translation>Ні модель, ні показники не використовують фактор %1, тому всі його значення дали б однакові результати.
Запишіть %1 в операнді, який він має задавати.</translation>
    </message>
    <message>
        <source>CLEAR wipes the factor %1 (%2), so the run that is measured starts with 0 in its place. Repeat the INITIAL after the CLEAR.</source>
        <translation>CLEAR обнуляє фактор %1 (%2), тому вимірюваний прогін починається з 0 замість нього. Повторіть INITIAL після CLEAR.</translation>
    </message>
    <message>
        <source>The factor %1 is overwritten (%2), and has no effect from then on. Remove that assignment, or vary the value that it stores.</source>
        <translation>Фактор %1 перезаписується (%2) і після цього ні на що не впливає. Приберіть це присвоєння або варіюйте значення, яке воно записує.</translation>
    </message>
    <message>
        <source>%1 is given another value later (%2). The factor takes the place of that value too.</source>
        <translation>Нижче %1 отримує інше значення (%2). Фактор замінює і його.</translation>
    </message>
    <message>
        <source>It divides by zero.</source>
        <translation>У ньому відбувається ділення на нуль.</translation>
    </message>
    <message>
        <source>A run performs several STARTs (%1), and only the last of them is measured. To compare the others, keep one START and make what differs a factor.</source>
        <translation>У прогоні виконується кілька команд START (%1), а вимірюється лише остання. Щоб порівняти варіанти, залиште одну START, а те, чим вони відрізняються, зробіть фактором.</translation>
    </message>
    <message>
        <source>%1 was %2 in every replication (%3). Equal results are no proof: up to %4 % of runs may give another value.</source>
        <translation>%1 дорівнює %2 в усіх прогонах (%3). Однакові результати — не доказ: до %4 % прогонів можуть дати інше значення.</translation>
    </message>
    <message>
        <source>The factor %1 had no effect: with each seed, all its values gave the same results.</source>
        <translation>Фактор %1 ні на що не вплинув: за тих самих випадкових чисел усі його значення дали однакові результати.</translation>
    </message>
    <message>
        <source>The theory is that of the steady state, which these runs have not reached. Make them longer, and give them a warm-up.</source>
        <translation>Теорія описує стаціонарний режим, якого ці прогони не досягли. Подовжте їх і задайте перехідний період.</translation>
    </message>
    <message>
        <source>No theory is shown. %1</source>
        <translation>Теорію не показано. %1</translation>
    </message>
    <message>
        <source>No theory is shown at %1. %2</source>
        <translation>За %1 теорію не показано. %2</translation>
    </message>
    <message>
        <source>Shard %1/%2 was interrupted. Replications missing from the results: %3. Run that shard again, and merge again.</source>
        <translation>Частину %1/%2 було перервано. У результатах бракує прогонів: %3. Виконайте цю частину знову й повторіть об’єднання.</translation>
    </message>
    <message>
        <source>Formulas are known only for one queue at one facility or storage, with constant parameters, and the model is not of that form.</source>
        <translation>Формули відомі лише для однієї черги до одного ОКП або БКП зі сталими параметрами, а модель влаштована інакше.</translation>
    </message>
    <message>
        <source>This dialect cuts times to whole numbers, which the formulas do not.</source>
        <translation>Цей діалект відтинає час до цілих чисел, а формули цього не враховують.</translation>
    </message>
    <message>
        <source>The command &quot;%1&quot; may change the model.</source>
        <translation>Команда «%1» може змінити модель.</translation>
    </message>
    <message>
        <source>Formulas are known only for FR, FT, SR, SA, ST, QA and QT of the model&apos;s queue and server.</source>
        <translation>Формули відомі лише для FR, FT, SR, SA, ST, QA і QT черги та пристрою моделі.</translation>
    </message>
    <message>
        <source>The load is %1, so the queue grows for ever and has no steady state.</source>
        <translation>Завантаження дорівнює %1, тому черга зростає необмежено і стаціонарного режиму немає.</translation>
    </message>
    <message>
        <source>With several servers or a limited queue, the formulas need an exponential time of service.</source>
        <translation>За кількох каналів або обмеженої черги формули потребують експоненційного часу обслуговування.</translation>
    </message>
    <message>
        <source>The formulas need arrivals at exponential intervals, with no limit (%1).</source>
        <translation>Формули потребують експоненційних інтервалів між заявками, без обмеження їх кількості (%1).</translation>
    </message>
    <message>
        <source>%1 is defined again (%2).</source>
        <translation>%1 визначається повторно (%2).</translation>
    </message>
    <message>
        <source>CLEAR wipes the savevalue %1 (%2).</source>
        <translation>CLEAR обнуляє збережувану величину %1 (%2).</translation>
    </message>
    <message>
        <source>The model changes %1 (%2).</source>
        <translation>Модель змінює %1 (%2).</translation>
    </message>
    <message>
        <source>The function %1 is not the textbooks&apos; exponential one of 24 points (%2).</source>
        <translation>Функція %1 — не експоненційна функція з 24 точок, яку наводять підручники (%2).</translation>
    </message>
    <message>
        <source>The point %1,%2 of the function %3 is off the exponential curve, which has %4 there (%5). Check whether it is mistyped.</source>
        <translation>Точка %1,%2 функції %3 не лежить на експоненційній кривій, яка тут дорівнює %4 (%5). Перевірте, чи немає помилки.</translation>
    </message>
    <message>
        <source>the command &quot;%1&quot;</source>
        <translation>команда «%1»</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>рядок %1</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, рядок %2</translation>
    </message>
    <message>
        <source>The system is overloaded, with a load of %1: its queue is still drifting upwards however long the run is, and no warm-up helps.</source>
        <translation>Система перевантажена (завантаження %1): черга зростає за будь-якої довжини прогону, і перехідний період не допоможе.</translation>
    </message>
    <message>
        <source>%1 looks level, but the number of transactions in the model is still drifting. Make the run longer, or check whether the system is overloaded.</source>
        <translation>%1 виглядає усталеним, але кількість транзактів у моделі ще не усталилася. Подовжте прогін або перевірте, чи не перевантажена система.</translation>
    </message>
    <message>
        <source>%1 includes the warm-up: the model computes it from %2, which it needs for the whole run (%3). Write the formula itself as the measure.</source>
        <translation>%1 включає перехідний період: модель обчислює це значення за лічильником %2, який потрібен їй повністю (%3). Вкажіть як показник саму формулу.</translation>
    </message>
    <message>
        <source>The factor %1 has the value %2 twice.
A comma separates two values. Write a fraction with a point, as in 2.5.</source>
        <translation>Для фактора %1 значення %2 вказано двічі.
Кома розділяє два значення. Дріб пишіть із крапкою, наприклад 2.5.</translation>
    </message>
    <message>
        <source>%1 is not a point of this experiment.
Give each factor one of its values, as in &quot;%2&quot;.</source>
        <translation>У цьому експерименті немає точки %1.
Вкажіть для кожного фактора одне з його значень, наприклад «%2».</translation>
    </message>
    <message>
        <source>The measure %1 names something that is not in the model: %2.</source>
        <translation>Показнику %1 потрібне те, чого немає в моделі: %2.</translation>
    </message>
    <message>
        <source>The measure %1 names something that is not in the model: %2.
Did you mean %3?</source>
        <translation>Показнику %1 потрібне те, чого немає в моделі: %2.
Можливо, йшлося про %3?</translation>
    </message>
    <message>
        <source>%1=%2 may be enough too, but it takes more replications to be sure.</source>
        <translation>%1=%2 може підійти, але виконані прогони цього не доводять.</translation>
    </message>
    <message>
        <source>A comparison needs two seeds whose runs ended normally at both points.</source>
        <translation>Для порівняння потрібні два начальных числа, з якими прогони завершилися нормально в обох точках.</translation>
    </message>
    <message>
        <source>The theory is that of the steady state, which only a long run approaches.</source>
        <translation>Теорія описує стаціонарний режим, до якого наближається лише довгий прогін.</translation>
    </message>
    <message>
        <source>%1 includes the warm-up: the model needs %2 whole (%3).</source>
        <translation>%1 включає перехідний період: моделі потрібне значення %2 повністю (%3).</translation>
    </message>
    <message>
        <source>In %1, AC1 is counted from the end of the warm-up, as C1 and the counts are.</source>
        <translation>У %1 час AC1 відлічується від кінця перехідного періоду, як C1 і лічильники.</translation>
    </message>
    <message>
        <source>In the measure %1, the bare name %2 gives only the number of what it names.
Did you mean %3?</source>
        <translation>У показнику %1 саме ім’я %2 дає лише номер того, що воно позначає.
Можливо, малося на увазі %3?</translation>
    </message>
    <message>
        <source>(at %1)</source>
        <translation>(при %1)</translation>
    </message>
    <message>
        <source>(also at %1)</source>
        <translation>(також при %1)</translation>
    </message>
    <message>
        <source>%1 mixes two stretches of time: %2 keeps what the warm-up added to it, but the count in the same ratio restarts. If the model also subtracts from %2, keep the gains and the losses in two counters that it only adds to.</source>
        <translation>%1 змішує два відрізки часу: %2 зберігає накопичене за перехідний період, а лічильник у тому самому відношенні починає лік заново. Якщо модель ще й віднімає від %2, ведіть надходження й витрати у двох лічильниках, до яких вона лише додає.</translation>
    </message>
    <message>
        <source>%1 mixes two stretches of time: AC1 includes the warm-up, but the count in the same ratio restarts (%2). Write C1 in place of AC1.</source>
        <translation>%1 змішує два відрізки часу: AC1 включає перехідний період, а лічильник у тому самому відношенні починає лік заново (%2). Напишіть C1 замість AC1.</translation>
    </message>
    <message>
        <source>%1 reads statistics, so it is taken before the CLEAR or RESET, and lacks what the commands after that compute.</source>
        <translation>%1 читає статистику, тому знімається до CLEAR чи RESET і не враховує того, що обчислюють наступні команди.</translation>
    </message>
    <message>
        <source>%1 has no value in %2 of %3 replications, because they had no entries to take the mean of. They are left out of this measure only.</source>
        <translation>%1 не має значення в частині прогонів (%2 з %3): у них не було входів, за якими береться середнє. Їх не враховано лише в цьому показнику.</translation>
    </message>
    <message>
        <source>&quot;%1,%2&quot; may be one value or two.
Write %1.%2, with a decimal point, or put a blank after every comma.</source>
        <translation>«%1,%2» може бути одним значенням або двома.
Напишіть %1.%2, з десятковою крапкою, або ставте пробіл після кожної коми.</translation>
    </message>
    <message>
        <source>The best point is %1, where %2.</source>
        <translation>Найкраща точка — %1; у ній %2.</translation>
    </message>
    <message>
        <source>No point that was tried meets the limits (%1). The nearest is %2, where %3.</source>
        <translation>Жодна з перевірених точок не задовольняє обмежень (%1). Найближча — %2; у ній %3.</translation>
    </message>
    <message>
        <source>These points could not be told from it within the budget: %1.</source>
        <translation>У межах бюджету не вдалося відрізнити від неї ці точки: %1.</translation>
    </message>
    <message>
        <source>More runs might show that these points meet the limits: %1.</source>
        <translation>Додаткові прогони можуть показати, що ці точки задовольняють обмеження: %1.</translation>
    </message>
    <message>
        <source>There is no best point: each one that was tried stopped abnormally, or gave the goal or a limit no value.</source>
        <translation>Найкращої точки немає: у кожній із перевірених була аварійна зупинка або для цілі чи обмеження не отримано значення.</translation>
    </message>
    <message>
        <source>These figures are from runs with fresh seeds (%1), at %2 % confidence.</source>
        <translation>Ці оцінки отримано за прогонами з новими початковими числами (%1), з довірчою ймовірністю %2 %.</translation>
    </message>
    <message>
        <source>The point was not confirmed with fresh seeds, so its figures may look better than they are.</source>
        <translation>Точку не підтверджено прогонами з новими початковими числами, тому її оцінки можуть бути кращими за справжні значення.</translation>
    </message>
    <message>
        <source>It seems to meet the limits, but the runs do not prove it.</source>
        <translation>Схоже, що вона задовольняє обмеження, але прогони цього не доводять.</translation>
    </message>
    <message>
        <source>Points tried: %1 of %2. Runs made: %3 of a budget of %4.</source>
        <translation>Перевірено точок: %1 із %2. Зроблено прогонів: %3 за бюджету %4.</translation>
    </message>
    <message>
        <source>These runs are too few to decide.</source>
        <translation>Цих прогонів замало, щоб зробити вибір.</translation>
    </message>
    <message>
        <source>The budget is too small to decide. Raise it, or take fewer values.</source>
        <translation>Бюджет замалий, щоб зробити вибір. Збільште його або візьміть менше значень.</translation>
    </message>
    <message>
        <source>Effects need values at two points or more.</source>
        <translation>Для оцінки ефектів потрібні значення принаймні у двох точках.</translation>
    </message>
    <message>
        <source>Points with no value are left out (%1), so the effects are less certain.</source>
        <translation>Точки без значення вилучено (%1), тому ефекти менш надійні.</translation>
    </message>
    <message>
        <source>The points differ by more than these effects explain, so the equation is only a rough one.</source>
        <translation>Точки відрізняються більше, ніж пояснюють ці ефекти, тому рівняння лише наближене.</translation>
    </message>
    <message>
        <source>With one run at each point, whatever the effects do not explain is taken for noise. Make two replications or more.</source>
        <translation>За одного прогону в кожній точці все, чого не пояснюють ефекти, вважається випадковою похибкою. Зробіть принаймні два прогони.</translation>
    </message>
    <message>
        <source>With one run at each point, no effect can be told from noise. Make two replications or more.</source>
        <translation>За одного прогону в кожній точці ефекти не можна відрізнити від випадкової похибки. Зробіть принаймні два прогони.</translation>
    </message>
    <message>
        <source>A search tries only the points that it needs, so it cannot answer this.
Remove the goal.</source>
        <translation>Пошук перевіряє лише потрібні йому точки, тому не може відповісти на це питання.
Приберіть ціль.</translation>
    </message>
    <message>
        <source>Effects need a factor with two values or more.
Give a factor its values.</source>
        <translation>Для оцінки ефектів потрібен фактор принаймні з двома значеннями.
Задайте значення фактора.</translation>
    </message>
    <message>
        <source>These matter for %1, the largest effect first: %2.</source>
        <translation>На %1 значущо впливають, за спаданням ефекту: %2.</translation>
    </message>
    <message>
        <source>No effect on %1 is shown at %2 % confidence.</source>
        <translation>З довірчою ймовірністю %2 % впливу на %1 не виявлено.</translation>
    </message>
    <message>
        <source>The design cannot tell these effects from their aliases: %1.</source>
        <translation>У цьому плані ці ефекти змішані з іншими: %1.</translation>
    </message>
    <message>
        <source>The regression explains %1 % of the variance: %2</source>
        <translation>Регресія пояснює %1 % дисперсії: %2</translation>
    </message>
    <message>
        <source>The listed points must all differ, and each needs a value of the same factors.</source>
        <translation>Точки списку мають бути різними, і в кожній потрібні значення тих самих факторів.</translation>
    </message>
    <message>
        <source>The factor %1 takes its values from the list of points.
Change them in the list, or choose the full design.</source>
        <translation>Фактор %1 бере значення зі списку точок.
Змініть їх у списку або виберіть повний план.</translation>
    </message>
    <message>
        <source>The goal is empty.
Write the expression to minimise or maximise.</source>
        <translation>Ціль не задано.
Запишіть вираз, який треба мінімізувати або максимізувати.</translation>
    </message>
    <message>
        <source>A search needs a factor with two values or more.
Give a factor the values to choose from.</source>
        <translation>Для пошуку потрібен фактор принаймні з двома значеннями.
Задайте значення, з яких треба вибирати.</translation>
    </message>
    <message>
        <source>A search chooses among at most %1 points.
Take fewer values.</source>
        <translation>Пошук вибирає щонайбільше з %1 точок.
Візьміть менше значень.</translation>
    </message>
    <message>
        <source>The budget is a number of runs from 1 to %1.</source>
        <translation>Бюджет — це кількість прогонів від 1 до %1.</translation>
    </message>
    <message>
        <source>A search decides by itself how many runs a point needs.
Remove the precision, and give a budget.</source>
        <translation>Пошук сам вирішує, скільки прогонів потрібно в точці.
Приберіть точність і задайте бюджет.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a design.
Write full, or fraction:1 for a half of the points, fraction:2 for a quarter, and so on.</source>
        <translation>«%1» — не план експерименту.
Напишіть full, або fraction:1 для напіврепліки, fraction:2 для чвертьрепліки і так далі.</translation>
    </message>
    <message>
        <source>The warm-up is either a time or a number of terminations, and is not negative.</source>
        <translation>Перехідний період задають або часом, або кількістю завершень, і він не може бути від’ємним.</translation>
    </message>
    <message>
        <source>A fractional design takes two values of each factor, and %1 has %2.
Give it a low value and a high one.</source>
        <translation>У дробовому факторному плані кожен фактор має два значення, а %1 має їх %2.
Задайте йому нижній і верхній рівні.</translation>
    </message>
    <message>
        <source>A fractional design takes from 3 to %1 factors with two values, and there are %2.</source>
        <translation>Для дробового факторного плану потрібно від 3 до %1 факторів із двома значеннями, а їх %2.</translation>
    </message>
    <message>
        <source>fraction:%1 halves the full design that many times, and leaves too few points to tell %2 factors apart.
Write fraction:1 for a half, and at most fraction:%3.</source>
        <translation>fraction:%1 стільки разів скорочує повний план удвічі, і точок не вистачає, щоб розрізнити фактори (%2).
Для напіврепліки напишіть fraction:1; щонайбільше — fraction:%3.</translation>
    </message>
    <message>
        <source>The design is a 2^(%1-%2) fraction of resolution %3. Its generators: %4.</source>
        <translation>План — дробова репліка 2^(%1-%2) з роздільною здатністю %3. Генерувальні співвідношення: %4.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a limit.
Write an expression, then &lt;= or &gt;=, then one number with a decimal point, as in QT$Line&lt;=2.5.</source>
        <translation>«%1» — не обмеження.
Напишіть вираз, потім &lt;= або &gt;=, потім одне число з десятковою крапкою, наприклад QT$Line&lt;=2.5.</translation>
    </message>
    <message>
        <source>%1 is in parts per thousand.
For a share of %2, write %3.</source>
        <translation>%1 вимірюється в тисячних частках.
Для частки %2 напишіть %3.</translation>
    </message>
    <message>
        <source>The model no longer has the factor %1.</source>
        <translation>У моделі більше немає фактора %1.</translation>
    </message>
    <message>
        <source>The value of %1 comes from an included file, a macro or a range of names, so the model is left as it is.
Type %2 there yourself.</source>
        <translation>Значення %1 задано у включеному файлі, макросі або діапазоні імен, тому модель не змінено.
Впишіть туди %2 самі.</translation>
    </message>
    <message>
        <source>%1 is too large: a list has at most %2 points and %3 factors.</source>
        <translation>Файл %1 завеликий: у списку може бути щонайбільше %2 точок і %3 факторів.</translation>
    </message>
    <message>
        <source>%1, line %2: this point is repeated. Each point is taken once, since the same seeds would give it the same results.</source>
        <translation>%1, рядок %2: ця точка повторюється. Кожну точку взято один раз, бо ті самі початкові числа дали б ті самі результати.</translation>
    </message>
    <message>
        <source>%1 is not a list of points.
Write the factors&apos; names in the first row, and one point in each row below.</source>
        <translation>%1 — не список точок.
Запишіть імена факторів у першому рядку, а нижче — по одній точці в рядку.</translation>
    </message>
    <message>
        <source>%1, line %2: the name &quot;%3&quot; is not in UTF-8.
Save the file as CSV UTF-8.</source>
        <translation>%1, рядок %2: ім’я «%3» записано не в UTF-8.
Збережіть файл як CSV UTF-8.</translation>
    </message>
    <message>
        <source>%1, line %2: two columns are named %3.</source>
        <translation>%1, рядок %2: два стовпці мають назву %3.</translation>
    </message>
    <message>
        <source>%1, line %2: &quot;%3&quot; is not a number.
Write it as in 12 or 0.25, with no unit or per cent sign.</source>
        <translation>%1, рядок %2: «%3» — не число.
Запишіть його як 12 або 0.25, без одиниць і знака відсотка.</translation>
    </message>
    <message>
        <source>%1, line %2: &quot;%3&quot; may have decimals or thousands.
Write thousands with no separator, or add a 0 to the decimals.</source>
        <translation>%1, рядок %2: у «%3» знак може відокремлювати і дробову частину, і тисячі.
Пишіть тисячі без роздільника або допишіть 0 до дробової частини.</translation>
    </message>
    <message>
        <source>%1, line %2: &quot;%3&quot; stands in a column that has no name.
If commas separate the values, write fractions with a decimal point.</source>
        <translation>%1, рядок %2: «%3» стоїть у стовпці без назви.
Якщо значення розділено комами, пишіть дроби з десятковою крапкою.</translation>
    </message>
    <message>
        <source>%1, line %2: there is no value of %3.</source>
        <translation>%1, рядок %2: немає значення %3.</translation>
    </message>
    <message>
        <source>The run ended before the warm-up was over. START&apos;s count must be greater than the warm-up&apos;s %1.</source>
        <translation>Прогін закінчився раніше за перехідний період. Лічильник у START має бути більшим, ніж у перехідного періоду (%1).</translation>
    </message>
    <message>
        <source>Points that stopped abnormally, and so cannot win: %1.</source>
        <translation>Точок з аварійною зупинкою, які через це не можуть бути найкращими: %1.</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>і ще %1</translation>
    </message>
    <message>
        <source>--subject-to and --budget belong to a search.
Add --minimise or --maximise.</source>
        <translation>--subject-to і --budget стосуються пошуку.
Додайте --minimise або --maximise.</translation>
    </message>
    <message>
        <source>A search chooses each run by the earlier ones, so it cannot be cut into shards.
Remove --shard; the search uses all cores.</source>
        <translation>Пошук вибирає кожен прогін за попередніми, тому його не можна поділити на частини.
Приберіть --shard; пошук використовує всі ядра.</translation>
    </message>
    <message>
        <source>%1: the column %2 has no numbers, so it is left out.</source>
        <translation>%1: у стовпці %2 немає чисел, тому його пропущено.</translation>
    </message>
</context>
<context>
    <name>experiment-call</name>
    <message>
        <source>%1 cannot be used here: CONDUCT starts an EXPERIMENT, and an expression calls a PROCEDURE.</source>
        <translation>%1 тут використати не можна: CONDUCT запускає EXPERIMENT, а вираз викликає PROCEDURE.</translation>
    </message>
</context>
<context>
    <name>extra-operand</name>
    <message>
        <source>%1 takes no operands
If this is a comment, start it with ;.</source>
        <translation>%1 не має операндів
Якщо це коментар, почніть його з ;.</translation>
    </message>
    <message>
        <source>%1 has no operand %2: its last is %3
Remove the extra operands.</source>
        <translation>%1 не має операнда %2: останній — %3
Приберіть зайве.</translation>
    </message>
</context>
<context>
    <name>falls-off</name>
    <message>
        <source>transactions have nowhere to go after this last block
End the flow with TERMINATE or TRANSFER.</source>
        <translation>після цього останнього блока транзактам нікуди йти
Завершіть потік блоком TERMINATE або TRANSFER.</translation>
    </message>
</context>
<context>
    <name>file-access</name>
    <message>
        <source>The model may use only the files under its own folder, and &quot;%1&quot; is outside it.
Save the model beside the file, or allow the file&apos;s folder with --allow-files DIR.</source>
        <translation>Модель може користуватися лише файлами зі своєї теки, а «%1» лежить поза нею.
Збережіть модель поруч із файлом або дозвольте його теку через --allow-files DIR.</translation>
    </message>
    <message>
        <source>No file can have the name &quot;%1&quot; on this computer.
Choose a plain name, such as &quot;results.txt&quot;.</source>
        <translation>На цьому комп’ютері файл не може мати назву «%1».
Виберіть просту назву, наприклад &quot;results.txt&quot;.</translation>
    </message>
</context>
<context>
    <name>file-too-large</name>
    <message>
        <source>%1 is larger than the limit of %2 MB for a file.</source>
        <translation>Файл %1 більший за допустимі %2 МБ.</translation>
    </message>
    <message>
        <source>Cannot write %1: in GPSS World&apos;s format it would be larger than the limit of %2 MB for a file.
Save it as text.</source>
        <translation>Не вдається записати %1: у форматі GPSS World файл перевищить межу в %2 МБ.
Збережіть його як текст.</translation>
    </message>
</context>
<context>
    <name>finding</name>
    <message>
        <source>facility %1</source>
        <translation>ОКП %1</translation>
    </message>
    <message>
        <source>storage %1</source>
        <translation>БКП %1</translation>
    </message>
    <message>
        <source>Queue %1 was still growing when the run ended: it held %2 of the %3 transactions that had joined it.
Its mean length and its mean wait depend on the length of the run, so they do not describe a steady state.</source>
        <translation>Черга %1 наприкінці прогону й далі зростала: із транзактів, що ввійшли в неї (%3), у ній лишилося %2.
Її середня довжина та середній час очікування залежать від довжини прогону й не описують стаціонарного режиму.</translation>
    </message>
    <message>
        <source>Work came to %1 faster than it was done: %2 transactions were still waiting when the run ended.
The waiting times depend on the length of the run, so they do not describe a steady state.</source>
        <translation>Заявки надходили в %1 швидше, ніж обслуговувалися; транзактів, що чекали наприкінці прогону: %2.
Час очікування залежить від довжини прогону й не описує стаціонарного режиму.</translation>
    </message>
    <message>
        <source>This one run is too short to trust: the number of transactions served at %1 is only %2.
Other random numbers may give quite different figures. Make the run longer, or repeat it in an experiment.</source>
        <translation>Одного такого прогону замало для висновків: кількість транзактів, що надійшли на обслуговування в %1, — лише %2.
З іншими випадковими числами результати можуть бути зовсім іншими. Подовжте прогін або повторіть його в експерименті.</translation>
    </message>
    <message>
        <source>This one run is too short to trust the wait in queue %1, because a queue at so busy a server settles slowly.
Other random numbers may give a quite different mean. Make the run longer, or repeat it in an experiment.</source>
        <translation>Одного такого прогону замало, щоб оцінити очікування в черзі %1: за такого високого завантаження черга встановлюється повільно.
З іншими випадковими числами середнє може бути зовсім іншим. Подовжте прогін або повторіть його в експерименті.</translation>
    </message>
    <message>
        <source>The utilisation of %1 is %2.
That includes any time for which a transaction holds it while waiting for something else.</source>
        <translation>Завантаження %1 становить %2.
Сюди входить і час, коли транзакт, що його зайняв, чекає на щось інше.</translation>
    </message>
    <message>
        <source>The utilisation of %1 is %2.</source>
        <translation>Завантаження %1 становить %2.</translation>
    </message>
    <message>
        <source>The bottleneck is %1, with a utilisation of %2.
Next is %3, with %4.</source>
        <translation>Вузьке місце — %1 із завантаженням %2.
Далі йде %3: %4.</translation>
    </message>
    <message>
        <source>The busiest server is %1, with a utilisation of %2.
Next is %3, with %4.</source>
        <translation>Найбільше завантаження має %1: %2.
Далі йде %3: %4.</translation>
    </message>
    <message>
        <source>The longest measured wait is in queue %1: %2 time units on average.
Of the transactions that joined it, %3 had to wait. Its greatest length was %4.</source>
        <translation>З виміряних черг найдовше чекають у черзі %1: у середньому %2 од. часу.
Чекати довелося %3 транзактів, що ввійшли в неї. Найбільша довжина — %4.</translation>
    </message>
    <message>
        <source>The mean wait in queue %1 is %2 time units.
Of the transactions that joined it, %3 had to wait. Its greatest length was %4.</source>
        <translation>Середній час очікування в черзі %1 — %2 од. часу.
Чекати довелося %3 транзактів, що ввійшли в неї. Найбільша довжина — %4.</translation>
    </message>
    <message>
        <source>The share of arrivals that found no room and left is %1 (%2 of %3).
They came from GENERATE in block %4, and were turned away at block %5.</source>
        <translation>Частка заявок, що дістали відмову через брак місця, — %1 (%2 із %3).
Вони надійшли з GENERATE у блоці %4 і дістали відмову в блоці %5.</translation>
    </message>
</context>
<context>
    <name>fraction-lost</name>
    <message>
        <source>This cell holds whole numbers, so %1 is stored as %2.</source>
        <translation>Ця комірка зберігає цілі числа, тому %1 збережено як %2.</translation>
    </message>
    <message>
        <source>%1 takes a whole number here, so %2 is cut to %3
Write a whole number.</source>
        <translation>у %1 тут потрібне ціле число, тому %2 усікається до %3
Запишіть ціле число.</translation>
    </message>
</context>
<context>
    <name>fractional-time</name>
    <message>
        <source>The clock of %1 is an integer, so a time cannot be %2.
Use a smaller unit of time, or a real clock: ;@dialect world</source>
        <translation>Таймер у %1 цілочисловий, тому час не може дорівнювати %2.
Візьміть меншу одиницю часу або дійсний таймер: ;@dialect world</translation>
    </message>
</context>
<context>
    <name>function-argument</name>
    <message>
        <source>a list function cannot have a random argument
Use type D or E.</source>
        <translation>спискова функція не може мати випадкового аргументу
Використайте тип D або E.</translation>
    </message>
</context>
<context>
    <name>function-order</name>
    <message>
        <source>the points of the list function %1 must be numbered 1, 2, 3…
Write %2 here, or use type D.</source>
        <translation>точки спискової функції %1 повинні мати номери 1, 2, 3…
Напишіть тут %2 або використайте тип D.</translation>
    </message>
    <message>
        <source>the X values of %1 must not decrease, but %2 follows %3
Put the points in order. With a random argument, X is the cumulative probability.</source>
        <translation>значення X функції %1 не повинні спадати, але %2 іде після %3
Упорядкуйте точки. За випадкового аргументу X — накопичена ймовірність.</translation>
    </message>
    <message>
        <source>The X of point %2 of function %1 is %3, which is out of order.
The X values must not decrease, and those of a list function are 1, 2, 3…</source>
        <translation>X точки %2 функції %1 дорівнює %3, і порядок точок порушено.
Значення X не повинні спадати, а в спискової функції вони дорівнюють 1, 2, 3…</translation>
    </message>
</context>
<context>
    <name>function-points</name>
    <message>
        <source>the number of points of %1 is declared as %2, but is %3
Make them agree. Points follow on the next lines, as x,y/x,y.</source>
        <translation>кількість точок функції %1 оголошено як %2, а насправді їх %3
Узгодьте їх. Точки пишуться в наступних рядках: x,y/x,y.</translation>
    </message>
</context>
<context>
    <name>function-probabilities</name>
    <message>
        <source>%1 has a random argument, so its X values are cumulative probabilities
They lie between 0 and 1. Type C must start at 0; types D and E must end at 1.</source>
        <translation>функція %1 має випадковий аргумент, тому її значення X — накопичені ймовірності
Вони лежать між 0 та 1. Тип C має починатися з 0, типи D та E — закінчуватися на 1.</translation>
    </message>
</context>
<context>
    <name>function-type</name>
    <message>
        <source>%1 is not a type and a number of points
Write C, D, E, L or M and then the number, as in D3.</source>
        <translation>%1 — не тип функції з кількістю точок
Напишіть C, D, E, L або M, а потім число, наприклад D3.</translation>
    </message>
</context>
<context>
    <name>function-value</name>
    <message>
        <source>a function of type %1 cannot have this value
Type C takes numbers, D and L take names too, and E and M take anything.</source>
        <translation>функція типу %1 не може мати такого значення
Тип C допускає числа, D та L — також імена, E та M — будь-що.</translation>
    </message>
</context>
<context>
    <name>gpss::ReportComparison</name>
    <message>
        <source>a row</source>
        <translation>рядок є</translation>
    </message>
    <message>
        <source>no such row</source>
        <translation>рядка немає</translation>
    </message>
    <message>
        <source>The run is identical to the report, which GPSS Workbench printed.</source>
        <translation>Прогін збігається зі звітом, який надрукував GPSS Workbench.</translation>
    </message>
    <message>
        <source>The run is identical to GPSS World&apos;s report.</source>
        <translation>Прогін повністю збігається зі звітом GPSS World.</translation>
    </message>
    <message>
        <source>The comparison is incomplete: the figures that were compared agree, but a part of the report is missing or cannot be read.</source>
        <translation>Порівняння неповне: у порівняних значеннях розбіжностей немає, але частина звіту відсутня або не читається.</translation>
    </message>
    <message>
        <source>The run differs from the report. Differences: %1.</source>
        <translation>Прогін відрізняється від звіту. Розбіжностей: %1.</translation>
    </message>
    <message>
        <source>Figures compared: %1 (%2).</source>
        <translation>Порівняно значень: %1 (%2).</translation>
    </message>
    <message>
        <source>Not compared, because the report has none: %1.</source>
        <translation>Не порівнювалися, бо їх немає у звіті: %1.</translation>
    </message>
    <message>
        <source>The numbers that the system gave to names are compared by their order only.</source>
        <translation>Номери, які система дала іменам, порівнюються лише за порядком.</translation>
    </message>
    <message>
        <source>Lines that cannot be read: %1.</source>
        <translation>Непрочитаних рядків: %1.</translation>
    </message>
    <message>
        <source>Only the first %1 differences are listed.</source>
        <translation>Показано лише перші %1 розбіжностей.</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Розбіжності</translation>
    </message>
    <message>
        <source>The figures in which the run differs from the report.</source>
        <translation>Значення, у яких прогін відрізняється від звіту.</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Розділ</translation>
    </message>
    <message>
        <source>The section of the report.</source>
        <translation>Розділ звіту.</translation>
    </message>
    <message>
        <source>The entity, the block&apos;s number, or the place on a chain.</source>
        <translation>Об’єкт, номер блока або місце у списку.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Стовпець</translation>
    </message>
    <message>
        <source>The figure&apos;s heading in the report.</source>
        <translation>Заголовок цього значення у звіті.</translation>
    </message>
    <message>
        <source>In the report</source>
        <translation>У звіті</translation>
    </message>
    <message>
        <source>The figure that the report has.</source>
        <translation>Значення зі звіту.</translation>
    </message>
    <message>
        <source>In the run</source>
        <translation>У прогоні</translation>
    </message>
    <message>
        <source>The figure that the run gave.</source>
        <translation>Значення, яке дав прогін.</translation>
    </message>
    <message>
        <source>%1: %2 in the report, %3 in the run</source>
        <translation>%1: у звіті %2, у прогоні %3</translation>
    </message>
    <message>
        <source>Row of the report</source>
        <translation>Рядок звіту</translation>
    </message>
</context>
<context>
    <name>gpss::ReportSections</name>
    <message>
        <source>Transaction groups</source>
        <translation>Групи транзактів</translation>
    </message>
    <message>
        <source>Sets of transactions, changed by JOIN and REMOVE.</source>
        <translation>Множини транзактів; їх змінюють JOIN і REMOVE.</translation>
    </message>
    <message>
        <source>Numeric groups</source>
        <translation>Числові групи</translation>
    </message>
    <message>
        <source>Sets of numbers, changed by JOIN and REMOVE.</source>
        <translation>Множини чисел; їх змінюють JOIN і REMOVE.</translation>
    </message>
    <message>
        <source>Current events chain</source>
        <translation>Список поточних подій</translation>
    </message>
    <message>
        <source>Transactions that are to move at the present time.</source>
        <translation>Транзакти, які мають рухатися в поточний момент.</translation>
    </message>
    <message>
        <source>Mark time</source>
        <translation>Позначка часу</translation>
    </message>
    <message>
        <source>Future events chain</source>
        <translation>Список майбутніх подій</translation>
    </message>
    <message>
        <source>Transactions that wait for a later time.</source>
        <translation>Транзакти, що чекають на пізніший момент.</translation>
    </message>
    <message>
        <source>Departure time</source>
        <translation>Час виходу</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Ім’я</translation>
    </message>
    <message>
        <source>The entity&apos;s name, or its number if it has none.</source>
        <translation>Ім’я об’єкта або його номер, якщо імені немає.</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Повтор</translation>
    </message>
    <message>
        <source>Transactions that are blocked until this entity changes.</source>
        <translation>Транзакти, заблоковані до зміни цього об’єкта.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Значення</translation>
    </message>
    <message>
        <source>The value at the end of the period; empty if unspecified.</source>
        <translation>Значення наприкінці періоду; порожньо, якщо його не задано.</translation>
    </message>
    <message>
        <source>Available</source>
        <translation>Доступність</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Чекають</translation>
    </message>
    <message>
        <source>Average content</source>
        <translation>Середній вміст</translation>
    </message>
    <message>
        <source>The content, averaged over time.</source>
        <translation>Вміст, усереднений за часом.</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Максимум</translation>
    </message>
    <message>
        <source>The greatest content during the period.</source>
        <translation>Найбільший вміст за період.</translation>
    </message>
    <message>
        <source>Transaction</source>
        <translation>Транзакт</translation>
    </message>
    <message>
        <source>The transaction&apos;s number.</source>
        <translation>Номер транзакта.</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Підсумок</translation>
    </message>
    <message>
        <source>The period measured, and the size of the model.</source>
        <translation>Період вимірювання та розмір моделі.</translation>
    </message>
    <message>
        <source>Start time</source>
        <translation>Час початку</translation>
    </message>
    <message>
        <source>The clock at the last RESET, or 0.</source>
        <translation>Час останнього RESET або 0.</translation>
    </message>
    <message>
        <source>End time</source>
        <translation>Час завершення</translation>
    </message>
    <message>
        <source>The clock when the report was made.</source>
        <translation>Модельний час, коли було складено звіт.</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Блоки</translation>
    </message>
    <message>
        <source>The number of blocks.</source>
        <translation>Кількість блоків.</translation>
    </message>
    <message>
        <source>Facilities</source>
        <translation>Одноканальні пристрої</translation>
    </message>
    <message>
        <source>The number of facilities used.</source>
        <translation>Кількість використаних ОКП.</translation>
    </message>
    <message>
        <source>Storages</source>
        <translation>Багатоканальні пристрої</translation>
    </message>
    <message>
        <source>The number of storages defined.</source>
        <translation>Кількість описаних БКП.</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Імена</translation>
    </message>
    <message>
        <source>A label stands for its block&apos;s number. Other names are numbered from 10000, unless the model gives them a value.</source>
        <translation>Мітка означає номер свого блока. Решта імен нумерується з 10000, якщо модель не задає їм значення.</translation>
    </message>
    <message>
        <source>A name that the model uses.</source>
        <translation>Ім’я, використане в моделі.</translation>
    </message>
    <message>
        <source>How many transactions passed through each block.</source>
        <translation>Скільки транзактів пройшло через кожен блок.</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Номер</translation>
    </message>
    <message>
        <source>The block&apos;s place in the model.</source>
        <translation>Місце блока в моделі.</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Мітка</translation>
    </message>
    <message>
        <source>The block&apos;s label, if it has one.</source>
        <translation>Мітка блока, якщо вона є.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Блок</translation>
    </message>
    <message>
        <source>The kind of block.</source>
        <translation>Тип блока.</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Входів</translation>
    </message>
    <message>
        <source>Transactions that entered the block (N).</source>
        <translation>Транзакти, що увійшли до блока (N).</translation>
    </message>
    <message>
        <source>Now inside</source>
        <translation>Зараз усередині</translation>
    </message>
    <message>
        <source>Transactions in the block now (W), with those that the next block refuses.</source>
        <translation>Транзакти, що перебувають у блоці (W), разом із тими, яких не впускає наступний блок.</translation>
    </message>
    <message>
        <source>Servers that one transaction holds at a time.</source>
        <translation>ОКП: пристрої, які в кожен момент займає щонайбільше один транзакт.</translation>
    </message>
    <message>
        <source>Utilisation</source>
        <translation>Завантаження</translation>
    </message>
    <message>
        <source>Average time</source>
        <translation>Середній час</translation>
    </message>
    <message>
        <source>Busy time divided by entries.</source>
        <translation>Час зайнятості, поділений на кількість входів.</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Власник</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>Чекають захоплення</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>Перервані</translation>
    </message>
    <message>
        <source>Transactions that were preempted and wait to resume.</source>
        <translation>Перервані транзакти, що чекають на продовження обслуговування.</translation>
    </message>
    <message>
        <source>Queues</source>
        <translation>Черги</translation>
    </message>
    <message>
        <source>Waiting, measured between QUEUE and DEPART.</source>
        <translation>Очікування, виміряне між QUEUE і DEPART.</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>Вміст</translation>
    </message>
    <message>
        <source>The content at the end of the period.</source>
        <translation>Вміст наприкінці періоду.</translation>
    </message>
    <message>
        <source>Units that entered.</source>
        <translation>Кількість одиниць, що увійшли.</translation>
    </message>
    <message>
        <source>Zero entries</source>
        <translation>Нульових входів</translation>
    </message>
    <message>
        <source>Entries that left without waiting.</source>
        <translation>Входи, що завершилися без очікування.</translation>
    </message>
    <message>
        <source>The average wait of all entries. Those still inside count with their wait so far.</source>
        <translation>Середнє очікування за всіма входами. Для тих, хто ще в черзі, враховано час, що вже минув.</translation>
    </message>
    <message>
        <source>Average if waited</source>
        <translation>Середнє для тих, хто чекав</translation>
    </message>
    <message>
        <source>The average wait, leaving out the zero entries.</source>
        <translation>Середнє очікування без урахування нульових входів.</translation>
    </message>
    <message>
        <source>Pools of units, taken by ENTER and freed by LEAVE.</source>
        <translation>Набори каналів, які займає ENTER і звільняє LEAVE.</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>Місткість</translation>
    </message>
    <message>
        <source>The number of units.</source>
        <translation>Кількість каналів.</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Вільно</translation>
    </message>
    <message>
        <source>Units free at the end of the period.</source>
        <translation>Канали, вільні наприкінці періоду.</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Мінімум</translation>
    </message>
    <message>
        <source>The least content during the period.</source>
        <translation>Найменший вміст за період.</translation>
    </message>
    <message>
        <source>Units taken in all.</source>
        <translation>Скільки всього каналів було зайнято.</translation>
    </message>
    <message>
        <source>Average content divided by capacity.</source>
        <translation>Середній вміст, поділений на місткість.</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Таблиці</translation>
    </message>
    <message>
        <source>The values that each TABLE and QTABLE collected.</source>
        <translation>Значення, зібрані кожною таблицею TABLE і QTABLE.</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Середнє</translation>
    </message>
    <message>
        <source>The mean of the values.</source>
        <translation>Середнє зі значень.</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Відхилення</translation>
    </message>
    <message>
        <source>Their sample standard deviation.</source>
        <translation>Їхнє вибіркове стандартне відхилення.</translation>
    </message>
    <message>
        <source>Frequency classes</source>
        <translation>Частотні інтервали</translation>
    </message>
    <message>
        <source>The classes of each table, from the first that is not empty to the last.</source>
        <translation>Інтервали кожної таблиці від першого непорожнього до останнього.</translation>
    </message>
    <message>
        <source>Above</source>
        <translation>Понад</translation>
    </message>
    <message>
        <source>Up to</source>
        <translation>До</translation>
    </message>
    <message>
        <source>The greatest value in the class. The last class has none.</source>
        <translation>Найбільше значення в інтервалі. Останній інтервал такої межі не має.</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Частота</translation>
    </message>
    <message>
        <source>The number of values in the class.</source>
        <translation>Кількість значень в інтервалі.</translation>
    </message>
    <message>
        <source>Cumulative %</source>
        <translation>Накопичений %</translation>
    </message>
    <message>
        <source>The percentage of values in this class and those before it.</source>
        <translation>Відсоток значень у цьому та попередніх інтервалах.</translation>
    </message>
    <message>
        <source>User chains</source>
        <translation>Списки користувача</translation>
    </message>
    <message>
        <source>Transactions set aside by LINK until UNLINK.</source>
        <translation>Транзакти, відкладені блоком LINK до блока UNLINK.</translation>
    </message>
    <message>
        <source>Transactions that were linked.</source>
        <translation>Транзакти, поміщені до списку.</translation>
    </message>
    <message>
        <source>The average time spent on the chain.</source>
        <translation>Середній час перебування у списку.</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Членів</translation>
    </message>
    <message>
        <source>The number of members.</source>
        <translation>Кількість членів групи.</translation>
    </message>
    <message>
        <source>Logic switches</source>
        <translation>Логічні ключі</translation>
    </message>
    <message>
        <source>Flags, changed by LOGIC.</source>
        <translation>Прапорці, які змінює LOGIC.</translation>
    </message>
    <message>
        <source>Savevalues</source>
        <translation>Збережувані величини</translation>
    </message>
    <message>
        <source>Values kept by SAVEVALUE and INITIAL.</source>
        <translation>Значення, записані за допомогою SAVEVALUE та INITIAL.</translation>
    </message>
    <message>
        <source>Matrices</source>
        <translation>Матриці</translation>
    </message>
    <message>
        <source>Arrays of values, defined by MATRIX.</source>
        <translation>Масиви значень, описані командою MATRIX.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Розмір</translation>
    </message>
    <message>
        <source>The number of elements along each dimension.</source>
        <translation>Кількість елементів за кожним виміром.</translation>
    </message>
    <message>
        <source>Matrix elements</source>
        <translation>Елементи матриць</translation>
    </message>
    <message>
        <source>The elements that are not zero.</source>
        <translation>Елементи, що не дорівнюють нулю.</translation>
    </message>
    <message>
        <source>Indices</source>
        <translation>Індекси</translation>
    </message>
    <message>
        <source>The element&apos;s row, column and further indices.</source>
        <translation>Рядок, стовпець та інші індекси елемента.</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Пріоритет</translation>
    </message>
    <message>
        <source>A higher priority moves first.</source>
        <translation>Транзакт із вищим пріоритетом рухається першим.</translation>
    </message>
    <message>
        <source>Assembly set</source>
        <translation>Сімейство</translation>
    </message>
    <message>
        <source>Current block</source>
        <translation>Поточний блок</translation>
    </message>
    <message>
        <source>Next block</source>
        <translation>Наступний блок</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Параметри</translation>
    </message>
    <message>
        <source>The parameters of the transactions on the two events chains.</source>
        <translation>Параметри транзактів з обох списків подій.</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Параметр</translation>
    </message>
    <message>
        <source>The parameter&apos;s name or number.</source>
        <translation>Ім’я або номер параметра.</translation>
    </message>
    <message>
        <source>The time at which the transaction was generated or last marked.</source>
        <translation>Момент, коли його було створено або востаннє позначено.</translation>
    </message>
    <message>
        <source>The time at which the transaction leaves this chain.</source>
        <translation>Момент, коли він залишить цей список.</translation>
    </message>
    <message>
        <source>1 if the entity is available, 0 if it has been made unavailable.</source>
        <translation>1, якщо об’єкт доступний, і 0, якщо його зроблено недоступним.</translation>
    </message>
    <message>
        <source>Transactions on the entity&apos;s delay chain, waiting to get in.</source>
        <translation>Транзакти у списку затримки, що чекають на вхід.</translation>
    </message>
    <message>
        <source>How many times the facility was seized or preempted.</source>
        <translation>Скільки разів ОКП було зайнято або захоплено.</translation>
    </message>
    <message>
        <source>The share of the period in which the facility was busy.</source>
        <translation>Частка періоду, протягом якої ОКП був зайнятий.</translation>
    </message>
    <message>
        <source>The transaction that holds the facility, or 0.</source>
        <translation>Транзакт, що займає ОКП, або 0.</translation>
    </message>
    <message>
        <source>Transactions waiting to preempt the facility.</source>
        <translation>Транзакти, що чекають на можливість захопити ОКП.</translation>
    </message>
    <message>
        <source>The class holds values above this limit. The first class has none.</source>
        <translation>До інтервалу входять значення, більші за це. Перший інтервал такої межі не має.</translation>
    </message>
    <message>
        <source>1 if the logic switch is set, 0 if it is reset.</source>
        <translation>1, якщо ключ увімкнено, і 0, якщо вимкнено.</translation>
    </message>
    <message>
        <source>The transaction&apos;s own number, or that of the transaction from which it was split.</source>
        <translation>Його власний номер або номер транзакта, копією якого він є.</translation>
    </message>
    <message>
        <source>The block that the transaction is in; 0 before it enters the model.</source>
        <translation>Блок, у якому він перебуває; 0, доки він не увійшов до моделі.</translation>
    </message>
    <message>
        <source>The block that the transaction will try to enter.</source>
        <translation>Блок, до якого він спробує увійти.</translation>
    </message>
</context>
<context>
    <name>gpss::ui::AnswerBar</name>
    <message>
        <source>Answer of the search</source>
        <translation>Результат пошуку</translation>
    </message>
    <message>
        <source>Write into the model</source>
        <translation>Записати в модель</translation>
    </message>
    <message>
        <source>Puts the best values into the model&apos;s text. One Undo takes them back.</source>
        <translation>Записує найкращі значення в текст моделі. Одна команда «Скасувати» повертає попередні.</translation>
    </message>
    <message>
        <source>Searching. The best point so far is %1.</source>
        <translation>Триває пошук. Поки що найкраща точка — %1.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Триває пошук…</translation>
    </message>
    <message>
        <source>Points tried: %1 of %2.</source>
        <translation>Перевірено точок: %1 із %2.</translation>
    </message>
    <message>
        <source>The model has these values.</source>
        <translation>Ці значення вже в моделі.</translation>
    </message>
</context>
<context>
    <name>gpss::ui::BlockForm</name>
    <message>
        <source>Insert %1</source>
        <translation>Вставлення блока %1</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>Редагування блока %1</translation>
    </message>
    <message>
        <source>&amp;Label</source>
        <translation>&amp;Мітка</translation>
    </message>
    <message>
        <source>Co&amp;ndition</source>
        <translation>&amp;Умова</translation>
    </message>
    <message>
        <source>required</source>
        <translation>обов&apos;язковий</translation>
    </message>
    <message>
        <source>Co&amp;mment</source>
        <translation>&amp;Коментар</translation>
    </message>
    <message>
        <source>Block %1 already has this label.</source>
        <translation>Цю мітку вже має блок %1.</translation>
    </message>
</context>
<context>
    <name>gpss::ui::BreakpointPanel</name>
    <message>
        <source>block %1 is entered</source>
        <translation>транзакт входить у блок %1</translation>
    </message>
    <message>
        <source>transaction %1 enters a block</source>
        <translation>транзакт %1 входить у блок</translation>
    </message>
    <message>
        <source>%1 becomes true</source>
        <translation>виконується умова %1</translation>
    </message>
    <message>
        <source>there is a time tie</source>
        <translation>виникає часовий вузол</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Умова</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Блок</translation>
    </message>
    <message>
        <source>Transaction</source>
        <translation>Транзакт</translation>
    </message>
    <message>
        <source>Time tie</source>
        <translation>Часовий вузол</translation>
    </message>
    <message>
        <source>Number or label</source>
        <translation>Номер або мітка</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Номер</translation>
    </message>
    <message>
        <source>Type of the new breakpoint</source>
        <translation>Вид нової точки зупину</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Додати</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Видалити</translation>
    </message>
    <message>
        <source>Breakpoints</source>
        <translation>Точки зупину</translation>
    </message>
    <message>
        <source>Stop when</source>
        <translation>Зупинитися, коли</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Проблема</translation>
    </message>
    <message>
        <source>Add a breakpoint above, or press F9 on a line of the model.</source>
        <translation>Додайте точку зупину вище або натисніть F9 на рядку моделі.</translation>
    </message>
    <message>
        <source>Type a condition first.</source>
        <translation>Спершу введіть умову.</translation>
    </message>
    <message>
        <source>Type a block&apos;s number, or a label of the model that is running.</source>
        <translation>Введіть номер блока або мітку із запущеної моделі.</translation>
    </message>
    <message>
        <source>Type the number of a transaction.</source>
        <translation>Введіть номер транзакта.</translation>
    </message>
    <message>
        <source>%1, if %2</source>
        <translation>%1, якщо %2</translation>
    </message>
    <message>
        <source>%1, from hit %2 on</source>
        <translation>%1, починаючи зі спрацювання %2</translation>
    </message>
    <message>
        <source>line %1 is reached</source>
        <translation>досягнуто рядка %1</translation>
    </message>
</context>
<context>
    <name>gpss::ui::BreakpointTools</name>
    <message>
        <source>A run cannot stop on this line or below it. Choose a line with a block.</source>
        <translation>Прогін не може зупинитися на цьому рядку або нижче. Виберіть рядок із блоком.</translation>
    </message>
    <message>
        <source>This line has no breakpoint. F9 sets one.</source>
        <translation>У цьому рядку немає точки зупину. Її ставить F9.</translation>
    </message>
    <message>
        <source>Remove Breakpoint</source>
        <translation>Видалити точку зупину</translation>
    </message>
    <message>
        <source>Set Breakpoint</source>
        <translation>Поставити точку зупину</translation>
    </message>
    <message>
        <source>Disable Breakpoint</source>
        <translation>Вимкнути точку зупину</translation>
    </message>
    <message>
        <source>Enable Breakpoint</source>
        <translation>Увімкнути точку зупину</translation>
    </message>
    <message>
        <source>Condition and Hit Count…</source>
        <translation>Умова й кількість спрацювань…</translation>
    </message>
</context>
<context>
    <name>gpss::ui::ChainsPanel</name>
    <message>
        <source>Vectors</source>
        <translation>Вектори</translation>
    </message>
    <message>
        <source>Write each transaction as the textbooks do: [number, time, block, priority, next block]</source>
        <translation>Записувати транзакти, як у підручниках: [номер, час, блок, пріоритет, наступний блок]</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Списки</translation>
    </message>
</context>
<context>
    <name>gpss::ui::ChartPage</name>
    <message>
        <source>against the factor</source>
        <translation>від фактора</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>від %1</translation>
    </message>
    <message>
        <source>Keep under</source>
        <translation>Верхня межа</translation>
    </message>
    <message>
        <source>Find the smallest value of the factor for which the measure stays under a limit</source>
        <translation>Знайти найменше значення фактора, за якого показник лишається нижчим за межу</translation>
    </message>
    <message>
        <source>mark the lowest</source>
        <translation>позначити мінімум</translation>
    </message>
    <message>
        <source>mark the highest</source>
        <translation>позначити максимум</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Показник</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>Горизонтальна вісь</translation>
    </message>
    <message>
        <source>Factor along the horizontal axis</source>
        <translation>Фактор на горизонтальній осі</translation>
    </message>
    <message>
        <source>The point that the chart always shows</source>
        <translation>Точка, яка завжди є на графіку</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Межа</translation>
    </message>
</context>
<context>
    <name>gpss::ui::ChartSetupDialog</name>
    <message>
        <source>%1 is not a number. Type one such as 2.5, or leave the field empty.</source>
        <translation>%1 — не число. Введіть, наприклад, 2.5 або залиште поле порожнім.</translation>
    </message>
    <message>
        <source>A logarithmic scale has only numbers above 0. Type one such as 0.1.</source>
        <translation>На логарифмічній шкалі є лише числа, більші за 0. Введіть, наприклад, 0.1.</translation>
    </message>
    <message>
        <source>The axis ends before it begins. Type a larger number for its end.</source>
        <translation>Кінець осі не більший за її початок. Введіть для кінця більше число.</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>автоматично</translation>
    </message>
    <message>
        <source>Logarithmic scale</source>
        <translation>Логарифмічна шкала</translation>
    </message>
    <message>
        <source>Figures of 0 or less fall outside a logarithmic scale</source>
        <translation>Нуль і від’ємні значення на логарифмічну шкалу не потрапляють</translation>
    </message>
    <message>
        <source>Axis title:</source>
        <translation>Підпис:</translation>
    </message>
    <message>
        <source>Begins at:</source>
        <translation>Початок:</translation>
    </message>
    <message>
        <source>Ends at:</source>
        <translation>Кінець:</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>Горизонтальна вісь</translation>
    </message>
    <message>
        <source>Vertical axis</source>
        <translation>Вертикальна вісь</translation>
    </message>
    <message>
        <source>Titles and Axes</source>
        <translation>Підписи й осі</translation>
    </message>
    <message>
        <source>Chart title:</source>
        <translation>Назва графіка:</translation>
    </message>
</context>
<context>
    <name>gpss::ui::ChartSlide</name>
    <message>
        <source>There is nothing to chart yet.</source>
        <translation>Будувати графік поки немає з чого.</translation>
    </message>
</context>
<context>
    <name>gpss::ui::ChartWidget</name>
    <message>
        <source>Zoom In</source>
        <translation>Збільшити</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Зменшити</translation>
    </message>
    <message>
        <source>Show the Whole Chart</source>
        <translation>Показати весь графік</translation>
    </message>
    <message>
        <source>Copy Chart</source>
        <translation>Копіювати графік</translation>
    </message>
    <message>
        <source>Export Chart…</source>
        <translation>Експорт графіка…</translation>
    </message>
    <message>
        <source>Chart tools</source>
        <translation>Інструменти графіка</translation>
    </message>
    <message>
        <source>Chart: %1</source>
        <translation>Графік: %1</translation>
    </message>
    <message>
        <source>%1 against %2.</source>
        <translation>По вертикалі: %1. По горизонталі: %2.</translation>
    </message>
    <message>
        <source>%1: from %2 to %3.</source>
        <translation>%1: від %2 до %3.</translation>
    </message>
    <message>
        <source>Export Chart</source>
        <translation>Експорт графіка</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>Зображення PNG (*.png)</translation>
    </message>
    <message>
        <source>SVG image (*.svg)</source>
        <translation>Зображення SVG (*.svg)</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>Таблиця CSV (*.csv)</translation>
    </message>
    <message>
        <source>Copy the Chart&apos;s Figures</source>
        <translation>Копіювати дані графіка</translation>
    </message>
    <message>
        <source>Titles and Axes…</source>
        <translation>Підписи й осі…</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Книга Excel (*.xlsx)</translation>
    </message>
    <message>
        <source>The name of a chart&apos;s file must end in .png, .svg, .xlsx or .csv.</source>
        <translation>Ім’я файлу графіка має закінчуватися на .png, .svg, .xlsx або .csv.</translation>
    </message>
</context>
<context>
    <name>gpss::ui::ChartsPanel</name>
    <message>
        <source>Run the model to see its histograms and utilisations. To follow a value over model time, type an expression such as Q$Line.</source>
        <translation>Запустіть модель, щоб побачити гістограми й завантаження. Щоб стежити за величиною в модельному часі, введіть вираз, наприклад Q$Line.</translation>
    </message>
    <message>
        <source>%1 is plotted as the model runs.</source>
        <translation>Графік %1 будується під час прогону.</translation>
    </message>
    <message>
        <source>At most %1 expressions can be plotted. Remove one first.</source>
        <translation>Виразів може бути не більше ніж %1. Спочатку видаліть один.</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Побудувати</translation>
    </message>
    <message>
        <source>Plot this expression over model time</source>
        <translation>Побудувати графік цього виразу в модельному часі</translation>
    </message>
    <message>
        <source>Remove Plot</source>
        <translation>Видалити графік</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Графіки</translation>
    </message>
    <message>
        <source>Expression to plot</source>
        <translation>Вираз</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Поточний прогін</translation>
    </message>
</context>
<context>
    <name>gpss::ui::ClockIndicator</name>
    <message>
        <source>Clock</source>
        <translation>Таймер</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 с</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 хв</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 год</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1 M blocks/s</source>
        <translation>%1 млн бл./с</translation>
    </message>
    <message>
        <source>%1 blocks/s</source>
        <translation>%1 бл./с</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>лишилося %1</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Триває прогін</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Введення</translation>
    </message>
    <message>
        <source>Clock update</source>
        <translation>Корекція</translation>
    </message>
    <message>
        <source>Scan</source>
        <translation>Перегляд</translation>
    </message>
</context>
<context>
    <name>gpss::ui::CodeTools</name>
    <message>
        <source>Go to line:</source>
        <translation>Перейти до рядка:</translation>
    </message>
    <message>
        <source>Type a number from 1 to %1.</source>
        <translation>Введіть число від 1 до %1.</translation>
    </message>
    <message>
        <source>Put the cursor on a name first.</source>
        <translation>Спершу поставте курсор на ім&apos;я.</translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation>Проблем не знайдено.</translation>
    </message>
    <message>
        <source>Rename %1 to:</source>
        <translation>Перейменувати %1 на:</translation>
    </message>
    <message>
        <source>Put the cursor on a number in a block, or on an EQU, INITIAL or STORAGE.</source>
        <translation>Поставте курсор на число в блоці або на EQU, INITIAL чи STORAGE.</translation>
    </message>
    <message>
        <source>Name of the factor:</source>
        <translation>Ім&apos;я фактора:</translation>
    </message>
    <message>
        <source>Uses of %1: %2</source>
        <translation>Використання %1: %2</translation>
    </message>
    <message>
        <source>The model has no blocks yet.</source>
        <translation>У моделі поки немає блоків.</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Структура моделі</translation>
    </message>
    <message>
        <source>Put the cursor in a segment, a procedure or a function first.</source>
        <translation>Спершу поставте курсор у сегмент, процедуру або функцію.</translation>
    </message>
    <message>
        <source>Put the cursor on a name or an SNA, or select an expression.</source>
        <translation>Поставте курсор на ім&apos;я чи СЧА або виділіть вираз.</translation>
    </message>
    <message>
        <source>%1 is now a watch.</source>
        <translation>%1 додано до спостереження.</translation>
    </message>
    <message>
        <source>This line has no problem that can be fixed automatically.</source>
        <translation>У цьому рядку немає помилки, яку можна виправити автоматично.</translation>
    </message>
    <message>
        <source>Problems fixed: %1</source>
        <translation>Виправлено: %1</translation>
    </message>
</context>
<context>
    <name>gpss::ui::CodeView</name>
    <message>
        <source>%1 more</source>
        <translation>ще %1</translation>
    </message>
</context>
<context>
    <name>gpss::ui::Commands</name>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Запустити</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Пуск</translation>
    </message>
    <message>
        <source>Run until the model stops</source>
        <translation>Виконувати, доки модель не зупиниться</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Пауза</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>&amp;New Model</source>
        <translation>&amp;Нова модель</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Відкрити…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Зберегти</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Зберегти &amp;як…</translation>
    </message>
    <message>
        <source>Save A&amp;ll</source>
        <translation>Зберегти в&amp;се</translation>
    </message>
    <message>
        <source>E&amp;xport the Lab Report…</source>
        <translation>&amp;Експорт звіту з роботи…</translation>
    </message>
    <message>
        <source>Export the &amp;Diagram…</source>
        <translation>Експорт &amp;блок-схеми…</translation>
    </message>
    <message>
        <source>Export the &amp;Phase Table…</source>
        <translation>Експорт таблиці &amp;фаз…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>З&amp;акрити</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Ви&amp;йти</translation>
    </message>
    <message>
        <source>R&amp;estart</source>
        <translation>Почати &amp;спочатку</translation>
    </message>
    <message>
        <source>E&amp;nd the Run</source>
        <translation>Завер&amp;шити прогін</translation>
    </message>
    <message>
        <source>Next Ph&amp;ase</source>
        <translation>Наступна &amp;фаза</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Фаза</translation>
    </message>
    <message>
        <source>Next phase: input, clock update or scan</source>
        <translation>Наступна фаза: введення, корекція таймера або перегляд</translation>
    </message>
    <message>
        <source>Next &amp;Move</source>
        <translation>Наступний &amp;хід</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Хід</translation>
    </message>
    <message>
        <source>Next move: one transaction, until it stops</source>
        <translation>Наступний хід: один транзакт, доки він не зупиниться</translation>
    </message>
    <message>
        <source>Next &amp;Block</source>
        <translation>Наступний &amp;блок</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Блок</translation>
    </message>
    <message>
        <source>Next block: one attempt to enter a block</source>
        <translation>Наступний блок: одна спроба ввійти в блок</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Take back a step of the size last taken</source>
        <translation>Повернутися на крок того самого розміру, що й останній</translation>
    </message>
    <message>
        <source>Back a Phase</source>
        <translation>На фазу назад</translation>
    </message>
    <message>
        <source>Back a Move</source>
        <translation>На хід назад</translation>
    </message>
    <message>
        <source>Back a Block</source>
        <translation>На блок назад</translation>
    </message>
    <message>
        <source>Run to the &amp;Cursor</source>
        <translation>Виконати до &amp;курсора</translation>
    </message>
    <message>
        <source>Run to &amp;Time…</source>
        <translation>Виконати до &amp;моменту…</translation>
    </message>
    <message>
        <source>Run &amp;Until the Selected Transaction Moves</source>
        <translation>Виконати до ходу &amp;вибраного транзакта</translation>
    </message>
    <message>
        <source>Toggle Brea&amp;kpoint</source>
        <translation>&amp;Точка зупину</translation>
    </message>
    <message>
        <source>Cop&amp;y the Phase Table</source>
        <translation>К&amp;опіювати таблицю фаз</translation>
    </message>
    <message>
        <source>&amp;Start Page and Examples</source>
        <translation>&amp;Початкова сторінка та приклади</translation>
    </message>
    <message>
        <source>Transactions as &amp;Vectors</source>
        <translation>Транзакти як &amp;вектори</translation>
    </message>
    <message>
        <source>Next Tab</source>
        <translation>Наступна вкладка</translation>
    </message>
    <message>
        <source>Previous Tab</source>
        <translation>Попередня вкладка</translation>
    </message>
    <message>
        <source>Next Area</source>
        <translation>Наступна область</translation>
    </message>
    <message>
        <source>Previous Area</source>
        <translation>Попередня область</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Уроки</translation>
    </message>
    <message>
        <source>&amp;Presentation</source>
        <translation>&amp;Презентація</translation>
    </message>
    <message>
        <source>Predict the &amp;Next Phase</source>
        <translation>Передбачити наступну &amp;фазу</translation>
    </message>
    <message>
        <source>&amp;Worksheets…</source>
        <translation>&amp;Робочі аркуші…</translation>
    </message>
    <message>
        <source>&amp;Explain the Word at the Cursor</source>
        <translation>&amp;Пояснити слово під курсором</translation>
    </message>
    <message>
        <source>Language &amp;Reference</source>
        <translation>&amp;Довідник з мови</translation>
    </message>
    <message>
        <source>&amp;About GPSS Workbench</source>
        <translation>Про п&amp;рограму GPSS Workbench</translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>На&amp;лаштування…</translation>
    </message>
    <message>
        <source>Edit Mode</source>
        <translation>Режим редагування</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Редактор</translation>
    </message>
    <message>
        <source>Write the model</source>
        <translation>Писати модель</translation>
    </message>
    <message>
        <source>Step Mode</source>
        <translation>Покроковий режим</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Покроково</translation>
    </message>
    <message>
        <source>Watch the model step by step</source>
        <translation>Стежити за моделлю покроково</translation>
    </message>
    <message>
        <source>Results Mode</source>
        <translation>Режим результатів</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Результати</translation>
    </message>
    <message>
        <source>Read the results of a run</source>
        <translation>Читати результати прогону</translation>
    </message>
    <message>
        <source>Experiment Mode</source>
        <translation>Режим експерименту</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Експеримент</translation>
    </message>
    <message>
        <source>Compare many runs with different values</source>
        <translation>Порівняти багато прогонів із різними значеннями</translation>
    </message>
    <message>
        <source>L&amp;ocate…</source>
        <translation>Швидкий п&amp;ошук…</translation>
    </message>
    <message>
        <source>Find a label, an entity, a line or a command</source>
        <translation>Знайти мітку, об’єкт, рядок або команду</translation>
    </message>
    <message>
        <source>Events &amp;Chains</source>
        <translation>&amp;Списки подій</translation>
    </message>
    <message>
        <source>Diagram &amp;Alone</source>
        <translation>Л&amp;ише блок-схема</translation>
    </message>
    <message>
        <source>&amp;Enlarge the Lower Pane</source>
        <translation>Роз&amp;горнути нижню панель</translation>
    </message>
    <message>
        <source>User &amp;Manual</source>
        <translation>Пос&amp;ібник користувача</translation>
    </message>
    <message>
        <source>Coming from &amp;GPSS World</source>
        <translation>Перехід із &amp;GPSS World</translation>
    </message>
    <message>
        <source>Next Statement</source>
        <translation>Наступний оператор</translation>
    </message>
    <message>
        <source>Back a Statement</source>
        <translation>На оператор назад</translation>
    </message>
    <message>
        <source>Run Back to a Breakpoint</source>
        <translation>Назад до точки зупину</translation>
    </message>
    <message>
        <source>Who Changed This?</source>
        <translation>Хто це змінив?</translation>
    </message>
    <message>
        <source>Breakpoint Condition…</source>
        <translation>Умова точки зупину…</translation>
    </message>
    <message>
        <source>Run from the Beginning</source>
        <translation>Пуск з початку</translation>
    </message>
    <message>
        <source>Save as GPSS World&apos;s File…</source>
        <translation>Зберегти як файл GPSS World…</translation>
    </message>
    <message>
        <source>Warn of What GPSS World Would Refuse</source>
        <translation>Попереджати про те, чого не прийме GPSS World</translation>
    </message>
    <message>
        <source>Compare with GPSS World&apos;s Report…</source>
        <translation>Порівняти зі звітом GPSS World…</translation>
    </message>
    <message>
        <source>Compare with a Report on the Clipboard</source>
        <translation>Порівняти зі звітом із буфера обміну</translation>
    </message>
    <message>
        <source>Export the Net&amp;work…</source>
        <translation>Експортувати &amp;Q-схему…</translation>
    </message>
    <message>
        <source>Play on the Net&amp;work</source>
        <translation>Анімація на &amp;Q-схемі</translation>
    </message>
    <message>
        <source>&amp;Diagram or Network</source>
        <translation>&amp;Діаграма або Q-схема</translation>
    </message>
    <message>
        <source>&amp;Network in Place of the Diagram</source>
        <translation>&amp;Q-схема замість діаграми</translation>
    </message>
    <message>
        <source>Pr&amp;int the Lab Report…</source>
        <translation>Др&amp;ук звіту з роботи…</translation>
    </message>
</context>
<context>
    <name>gpss::ui::Completer</name>
    <message>
        <source>Completions</source>
        <translation>Варіанти доповнення</translation>
    </message>
</context>
<context>
    <name>gpss::ui::ConsolePanel</name>
    <message>
        <source>Warning: %1</source>
        <translation>Попередження: %1</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>Помилка: %1</translation>
    </message>
    <message>
        <source>A command needs a model that has no errors.</source>
        <translation>Для команди потрібна модель без помилок.</translation>
    </message>
    <message>
        <source>Journal</source>
        <translation>Журнал</translation>
    </message>
    <message>
        <source>What SHOW and TRACE print appears here.</source>
        <translation>Тут з’являється те, що друкують SHOW і TRACE.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Команда</translation>
    </message>
    <message>
        <source>A command, a block or an expression, such as START 100 or Q$Line</source>
        <translation>Команда, блок або вираз, наприклад START 100 чи Q$Line</translation>
    </message>
</context>
<context>
    <name>gpss::ui::DesignBox</name>
    <message>
        <source>All combinations (full factorial)</source>
        <translation>Усі поєднання (повний план)</translation>
    </message>
    <message>
        <source>Fractional factorial</source>
        <translation>Дробовий факторний план</translation>
    </message>
    <message>
        <source>Points from a CSV file…</source>
        <translation>Точки з файлу CSV…</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>План експерименту</translation>
    </message>
    <message>
        <source>Which combinations of the values are run. A fractional design takes two values of each factor. A CSV file has a row of the factors&apos; names, and then a row for each point.</source>
        <translation>Які поєднання значень проганяються. У дробовому плані кожен фактор має два значення. У файлі CSV перший рядок містить імена факторів, а кожен наступний — одну точку.</translation>
    </message>
    <message>
        <source>Share of the combinations</source>
        <translation>Частка поєднань (репліка)</translation>
    </message>
</context>
<context>
    <name>gpss::ui::DiagramPanel</name>
    <message>
        <source>Zoom In</source>
        <translation>Збільшити</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Зменшити</translation>
    </message>
    <message>
        <source>Actual Size</source>
        <translation>Початковий розмір</translation>
    </message>
    <message>
        <source>Fit the Whole Diagram</source>
        <translation>Показати всю блок-схему</translation>
    </message>
    <message>
        <source>Show Comments</source>
        <translation>Показувати коментарі</translation>
    </message>
    <message>
        <source>Colour by Load</source>
        <translation>Забарвлювати за завантаженням</translation>
    </message>
    <message>
        <source>Palette of Blocks</source>
        <translation>Палітра блоків</translation>
    </message>
    <message>
        <source>Edit Block…</source>
        <translation>Змінити блок…</translation>
    </message>
    <message>
        <source>Delete Block</source>
        <translation>Видалити блок</translation>
    </message>
    <message>
        <source>Copy Diagram as Image</source>
        <translation>Копіювати блок-схему як зображення</translation>
    </message>
    <message>
        <source>Export Diagram…</source>
        <translation>Експорт блок-схеми…</translation>
    </message>
    <message>
        <source>Diagram tools</source>
        <translation>Інструменти блок-схеми</translation>
    </message>
    <message>
        <source>Block diagram</source>
        <translation>Блок-схема</translation>
    </message>
    <message>
        <source>Double-click or drag a block to insert it after the selected one.</source>
        <translation>Двічі клацніть блок або перетягніть його, щоб вставити після вибраного.</translation>
    </message>
    <message>
        <source>Export Diagram</source>
        <translation>Експорт блок-схеми</translation>
    </message>
    <message>
        <source>diagram</source>
        <translation>блок-схема</translation>
    </message>
    <message>
        <source>SVG image (*.svg)</source>
        <translation>Зображення SVG (*.svg)</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>Зображення PNG (*.png)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>Документ PDF (*.pdf)</translation>
    </message>
    <message>
        <source>The model has errors. The diagram will be updated once you fix them.</source>
        <translation>У моделі є помилки. Блок-схема оновиться, коли ви їх виправите.</translation>
    </message>
</context>
<context>
    <name>gpss::ui::DiagramView</name>
    <message>
        <source>Block %1: %2</source>
        <translation>Блок %1: %2</translation>
    </message>
    <message>
        <source>Branches to block %1.</source>
        <translation>Перехід до блока %1.</translation>
    </message>
    <message>
        <source>The model&apos;s blocks are drawn here as you type them, or insert them from the palette.</source>
        <translation>Тут малюються блоки моделі, які ви набираєте або вставляєте з палітри.</translation>
    </message>
</context>
<context>
    <name>gpss::ui::Document</name>
    <message>
        <source>Some characters could not be read: the file is in another encoding.</source>
        <translation>Частину символів не вдалося прочитати: файл має інше кодування.</translation>
    </message>
    <message>
        <source>Reopen as…</source>
        <translation>Відкрити знову як…</translation>
    </message>
    <message>
        <source>Another program has changed this file.</source>
        <translation>Цей файл змінила інша програма.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Перечитати</translation>
    </message>
    <message>
        <source>Keep My Text</source>
        <translation>Залишити мій текст</translation>
    </message>
    <message>
        <source>This file is no longer on disk. Save it to keep the text.</source>
        <translation>Цього файлу більше немає на диску. Збережіть його, щоб не втратити текст.</translation>
    </message>
    <message>
        <source>%1 cannot be opened.</source>
        <translation>Не вдається відкрити %1.</translation>
    </message>
    <message>
        <source>Reopen %1 without your changes?</source>
        <translation>Відкрити %1 знову без ваших змін?</translation>
    </message>
    <message>
        <source>Undo will bring them back.</source>
        <translation>Їх поверне команда «Скасувати».</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>Відкрити знову</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Скасувати</translation>
    </message>
    <message>
        <source>Other Encodings</source>
        <translation>Інші кодування</translation>
    </message>
    <message>
        <source>Another program has changed %1.</source>
        <translation>Інша програма змінила %1.</translation>
    </message>
    <message>
        <source>If you replace it, that program&apos;s changes will be lost.</source>
        <translation>Якщо замінити файл, її зміни буде втрачено.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Зберегти як…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Замінити</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Зберегти як</translation>
    </message>
    <message>
        <source>Save Under a New Name, Since Some Characters Could Not Be Read</source>
        <translation>Зберегти під новою назвою: частину символів не прочитано</translation>
    </message>
    <message>
        <source>GPSS models (*.gps *.gpss *.txt)</source>
        <translation>Моделі GPSS (*.gps *.gpss *.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Усі файли (*)</translation>
    </message>
    <message>
        <source>Replace GPSS World&apos;s own file with plain text?</source>
        <translation>Замінити власний файл GPSS World звичайним текстом?</translation>
    </message>
    <message>
        <source>The fonts and the settings that GPSS World keeps in it will be lost.</source>
        <translation>Шрифти й налаштування, які зберігає в ньому GPSS World, буде втрачено.</translation>
    </message>
    <message>
        <source>Choose Another Name</source>
        <translation>Вибрати іншу назву</translation>
    </message>
    <message>
        <source>%1 could not be saved.</source>
        <translation>Не вдалося зберегти %1.</translation>
    </message>
    <message>
        <source>Your text is still here. Use Save As to put it somewhere else.</source>
        <translation>Ваш текст не втрачено. Командою «Зберегти як» запишіть його в інше місце.</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Зберегти зміни в %1?</translation>
    </message>
    <message>
        <source>Otherwise they will be lost.</source>
        <translation>Інакше їх буде втрачено.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Зберегти</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Не зберігати</translation>
    </message>
    <message>
        <source>Saving keeps this file&apos;s text and settings, but not its colours and bold type.</source>
        <translation>Після збереження залишаться текст і налаштування цього файлу, але не кольори й напівжирний шрифт.</translation>
    </message>
    <message>
        <source>Save as GPSS World&apos;s File</source>
        <translation>Зберегти як файл GPSS World</translation>
    </message>
    <message>
        <source>Save as Text in %1</source>
        <translation>Зберегти як текст у кодуванні %1</translation>
    </message>
    <message>
        <source>Models of GPSS World (*.gps)</source>
        <translation>Моделі GPSS World (*.gps)</translation>
    </message>
    <message>
        <source>Save in UTF-8</source>
        <translation>Зберегти в UTF-8</translation>
    </message>
</context>
<context>
    <name>gpss::ui::EditorActions</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Скасувати</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Повторити</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Вирізати</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Копіювати</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Вст&amp;авити</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Ви&amp;ділити все</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>З&amp;найти…</translation>
    </message>
    <message>
        <source>Find Next</source>
        <translation>Знайти далі</translation>
    </message>
    <message>
        <source>Find Previous</source>
        <translation>Знайти попереднє</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>&amp;Замінити…</translation>
    </message>
    <message>
        <source>Go to &amp;Line…</source>
        <translation>Перейти до &amp;рядка…</translation>
    </message>
    <message>
        <source>Go to &amp;Definition</source>
        <translation>Пере&amp;йти до визначення</translation>
    </message>
    <message>
        <source>Find U&amp;ses</source>
        <translation>Знайти в&amp;икористання</translation>
    </message>
    <message>
        <source>Next Problem</source>
        <translation>Наступна проблема</translation>
    </message>
    <message>
        <source>Previous Problem</source>
        <translation>Попередня проблема</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Доповнити</translation>
    </message>
    <message>
        <source>Fi&amp;x This Line</source>
        <translation>Виправити &amp;цей рядок</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>П&amp;ерейменувати…</translation>
    </message>
    <message>
        <source>Toggle Co&amp;mment</source>
        <translation>Перемкнути ко&amp;ментар</translation>
    </message>
    <message>
        <source>Al&amp;ign Columns</source>
        <translation>Вирівняти с&amp;товпці</translation>
    </message>
    <message>
        <source>&amp;Vary This…</source>
        <translation>Варі&amp;ювати…</translation>
    </message>
    <message>
        <source>Larger Text</source>
        <translation>Збільшити текст</translation>
    </message>
    <message>
        <source>Smaller Text</source>
        <translation>Зменшити текст</translation>
    </message>
    <message>
        <source>Normal Text Size</source>
        <translation>Звичайний розмір тексту</translation>
    </message>
    <message>
        <source>Move Line Up</source>
        <translation>Перемістити рядок угору</translation>
    </message>
    <message>
        <source>Move Line Down</source>
        <translation>Перемістити рядок униз</translation>
    </message>
    <message>
        <source>Duplicate Line</source>
        <translation>Дублювати рядок</translation>
    </message>
    <message>
        <source>Delete Line</source>
        <translation>Видалити рядок</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Структура моделі</translation>
    </message>
    <message>
        <source>Fix All of This Kind</source>
        <translation>Виправити всі такі</translation>
    </message>
    <message>
        <source>Fold or Unfold</source>
        <translation>Згорнути або розгорнути</translation>
    </message>
    <message>
        <source>Fold or Unfold All</source>
        <translation>Згорнути або розгорнути все</translation>
    </message>
    <message>
        <source>Add Watch</source>
        <translation>Додати до спостереження</translation>
    </message>
    <message>
        <source>Enable or Disable Breakpoint</source>
        <translation>Увімкнути або вимкнути точку зупину</translation>
    </message>
</context>
<context>
    <name>gpss::ui::EffectsPage</name>
    <message>
        <source>Too few points have a value to give any effect.</source>
        <translation>Точок зі значеннями замало, щоб оцінити ефекти.</translation>
    </message>
    <message>
        <source>The effects are worked out when the runs have finished.</source>
        <translation>Ефекти буде обчислено, коли завершаться прогони.</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Показник</translation>
    </message>
    <message>
        <source>An effect is marked if its interval excludes 0. The interval allows for the seeds that the points share, whereas F and p treat all runs as independent.</source>
        <translation>Ефект виділено, якщо його інтервал не містить 0. Інтервал враховує спільні для точок початкові числа, а F і p вважають усі прогони незалежними.</translation>
    </message>
    <message>
        <source>Which factors matter?</source>
        <translation>Які фактори значущі?</translation>
    </message>
</context>
<context>
    <name>gpss::ui::EntitiesPanel</name>
    <message>
        <source>Entities</source>
        <translation>Об’єкти</translation>
    </message>
    <message>
        <source>Entity</source>
        <translation>Об’єкт</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Зараз</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Статистика</translation>
    </message>
    <message>
        <source>Run or step a model to see its facilities, storages, queues and their chains.</source>
        <translation>Запустіть модель або зробіть крок, щоб побачити її ОКП, БКП, черги та їхні списки.</translation>
    </message>
    <message>
        <source>Only the first elements of a large matrix are listed. The report has them all.</source>
        <translation>У великої матриці перелічено лише перші елементи. У звіті є всі.</translation>
    </message>
    <message>
        <source>Ampervariables</source>
        <translation>Амперзмінні</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Ім’я</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Значення</translation>
    </message>
</context>
<context>
    <name>gpss::ui::ExperimentForm</name>
    <message>
        <source>Factors</source>
        <translation>Фактори</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>Показники</translation>
    </message>
    <message>
        <source>One expression to a line. If empty: all utilisations, queue lengths and waits.</source>
        <translation>По виразу в рядку. Якщо порожньо — усі завантаження, довжини черг і очікування.</translation>
    </message>
    <message>
        <source>Add a measure</source>
        <translation>Додати показник</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Умови</translation>
    </message>
    <message>
        <source>Go on until precise enough</source>
        <translation>До заданої точності</translation>
    </message>
    <message>
        <source>Replications</source>
        <translation>Прогони</translation>
    </message>
    <message>
        <source>Independent runs at each point</source>
        <translation>Кількість незалежних прогонів у кожній точці</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>Перехідний період</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Точність</translation>
    </message>
    <message>
        <source>The half-width of each interval, as a share of its mean</source>
        <translation>Півширина кожного інтервалу у відсотках від середнього</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Щонайбільше</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Надійність</translation>
    </message>
    <message>
        <source>How often such an interval holds the true mean</source>
        <translation>Довірча ймовірність: як часто такий інтервал накриває справжнє середнє</translation>
    </message>
    <message>
        <source>First seed</source>
        <translation>Перше початкове число</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Команди</translation>
    </message>
    <message>
        <source>The most replications at a point, even if its interval is still too wide</source>
        <translation>Кількість прогонів, після якої уточнення точки припиняється</translation>
    </message>
    <message>
        <source>Each further replication takes the next seed, and every point uses the same seeds</source>
        <translation>Кожен наступний прогін бере наступне початкове число, однаково в усіх точках</translation>
    </message>
    <message>
        <source>Commands to perform after the model&apos;s own commands, one on each line</source>
        <translation>Виконуються після команд моделі; по одній у рядку</translation>
    </message>
    <message>
        <source>The fewest runs with fresh seeds that confirm the best point, if the budget allows</source>
        <translation>Найменша кількість прогонів з новими початковими числами для підтвердження найкращої точки, якщо дозволяє бюджет</translation>
    </message>
    <message>
        <source>One expression to a line, to measure besides the goal and the limits.</source>
        <translation>Що вимірювати крім мети й обмежень, по одному виразу в рядку.</translation>
    </message>
    <message>
        <source>Points: %1.</source>
        <translation>Точок: %1.</translation>
    </message>
    <message>
        <source>Points: %1. Runs: %2.</source>
        <translation>Точок: %1. Прогонів: %2.</translation>
    </message>
    <message>
        <source>The statistics are reset at this time, or after this many terminations. The Warm-up tab suggests a time.</source>
        <translation>Статистика скидається в цей момент або після такої кількості завершень. Час підкаже вкладка «Перехідний період».</translation>
    </message>
    <message>
        <source>time units</source>
        <translation>од. часу</translation>
    </message>
    <message>
        <source>terminations</source>
        <translation>завершень</translation>
    </message>
    <message>
        <source>Unit of the warm-up</source>
        <translation>Одиниця перехідного періоду</translation>
    </message>
    <message>
        <source>Terminations are counted as by START</source>
        <translation>Завершення рахуються за лічильником завершень команди START</translation>
    </message>
</context>
<context>
    <name>gpss::ui::ExperimentPanel</name>
    <message>
        <source>Experiments (*.json)</source>
        <translation>Експерименти (*.json)</translation>
    </message>
    <message>
        <source>Open an experiment</source>
        <translation>Відкрити експеримент</translation>
    </message>
    <message>
        <source>Save the experiment</source>
        <translation>Зберегти експеримент</translation>
    </message>
    <message>
        <source>Export the results</source>
        <translation>Експорт результатів</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>Таблиця CSV (*.csv)</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Експеримент</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Скасувати</translation>
    </message>
    <message>
        <source>Run the experiment</source>
        <translation>Запустити експеримент</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Файл</translation>
    </message>
    <message>
        <source>Open an experiment…</source>
        <translation>Відкрити експеримент…</translation>
    </message>
    <message>
        <source>Save the experiment…</source>
        <translation>Зберегти експеримент…</translation>
    </message>
    <message>
        <source>Export the table as CSV…</source>
        <translation>Експорт таблиці в CSV…</translation>
    </message>
    <message>
        <source>Export every replication as CSV…</source>
        <translation>Експорт усіх прогонів у CSV…</translation>
    </message>
    <message>
        <source>Progress of the experiment</source>
        <translation>Перебіг експерименту</translation>
    </message>
    <message>
        <source>Notes on the experiment</source>
        <translation>Зауваження щодо експерименту</translation>
    </message>
    <message>
        <source>The model has errors. Correct them first.</source>
        <translation>У моделі є помилки. Спочатку виправте їх.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Рядок %1: %2</translation>
    </message>
    <message>
        <source>Cancelled. The replications that had finished are kept: %1 of %2.</source>
        <translation>Скасовано. Завершені прогони збережено: %1 із %2.</translation>
    </message>
    <message>
        <source>The model in the editor is not the one that these results came from. Run the experiment again, or undo the changes.</source>
        <translation>У редакторі не та модель, на якій отримано ці результати. Запустіть експеримент знову або скасуйте зміни.</translation>
    </message>
    <message>
        <source>Save the model first: the experiment&apos;s file refers to it.</source>
        <translation>Спочатку збережіть модель: файл експерименту посилається на неї.</translation>
    </message>
    <message>
        <source>Waiting for its turn</source>
        <translation>Чекає на свою чергу</translation>
    </message>
    <message>
        <source>Open a list of points</source>
        <translation>Відкрити список точок</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Усі файли (*)</translation>
    </message>
    <message>
        <source>Export a row for each point as CSV…</source>
        <translation>Експортувати в CSV по рядку на точку…</translation>
    </message>
    <message>
        <source>Export the effects as CSV…</source>
        <translation>Експортувати ефекти в CSV…</translation>
    </message>
</context>
<context>
    <name>gpss::ui::Exports</name>
    <message>
        <source>The run was ended before it finished.</source>
        <translation>Прогін перервано до його завершення.</translation>
    </message>
    <message>
        <source>Cancel the Export</source>
        <translation>Скасувати експорт</translation>
    </message>
    <message>
        <source>Export the Lab Report</source>
        <translation>Експорт звіту з роботи</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>Документ PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Вебсторінка (*.html)</translation>
    </message>
    <message>
        <source>The run stopped with an error.</source>
        <translation>Прогін зупинився через помилку.</translation>
    </message>
    <message>
        <source>The lab report (%1) will be written when the run finishes. If the run is paused, press F5 to go on.</source>
        <translation>Звіт про роботу (%1) буде записано, коли завершиться прогін. Якщо прогін призупинено, натисніть F5, щоб продовжити.</translation>
    </message>
    <message>
        <source>The lab report (%1) was not written.</source>
        <translation>Звіт про роботу (%1) не записано.</translation>
    </message>
    <message>
        <source>The lab report (%1) has not been written yet.</source>
        <translation>Звіт про роботу (%1) ще не записано.</translation>
    </message>
    <message>
        <source>It is written when the run finishes.</source>
        <translation>Його буде записано, коли завершиться прогін.</translation>
    </message>
    <message>
        <source>Close Anyway</source>
        <translation>Однаково закрити</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Скасувати</translation>
    </message>
    <message>
        <source>Export the Diagram</source>
        <translation>Експорт блок-схеми</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>Рисунок SVG (*.svg)</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>Зображення PNG (*.png)</translation>
    </message>
    <message>
        <source>%1 could not be saved.</source>
        <translation>Не вдалося зберегти %1.</translation>
    </message>
    <message>
        <source>The experiment has not run to its end</source>
        <translation>Експеримент не доведено до кінця</translation>
    </message>
    <message>
        <source>Word document (*.docx)</source>
        <translation>Документ Word (*.docx)</translation>
    </message>
    <message>
        <source>The tables alone, as an Excel workbook (*.xlsx)</source>
        <translation>Лише таблиці, книга Excel (*.xlsx)</translation>
    </message>
    <message>
        <source>for the printer</source>
        <translation>для друку</translation>
    </message>
    <message>
        <source>The lab report could not be printed.</source>
        <translation>Не вдалося надрукувати звіт з роботи.</translation>
    </message>
    <message>
        <source>Check the printer, or export the report as PDF.</source>
        <translation>Перевірте принтер або експортуйте звіт у PDF.</translation>
    </message>
</context>
<context>
    <name>gpss::ui::FactorList</name>
    <message>
        <source>Add a factor</source>
        <translation>Додати фактор</translation>
    </message>
    <message>
        <source>An EQU name, a storage, or a savevalue that INITIAL sets. In the editor, &quot;Vary this&quot; makes a factor of any constant.</source>
        <translation>Ім’я EQU, БКП або збережувана величина, задана в INITIAL. У редакторі команда «Варіювати» робить фактором будь-яку константу.</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>Фактор</translation>
    </message>
    <message>
        <source>Values of the factor</source>
        <translation>Значення фактора</translation>
    </message>
    <message>
        <source>A list, such as 1,2,5, or a range: FROM:TO or FROM:TO:STEP</source>
        <translation>Список, наприклад 1,2,5, або діапазон: ВІД:ДО чи ВІД:ДО:КРОК</translation>
    </message>
    <message>
        <source>Remove the factor</source>
        <translation>Вилучити фактор</translation>
    </message>
</context>
<context>
    <name>gpss::ui::FindBar</name>
    <message>
        <source>Match case</source>
        <translation>Враховувати регістр</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>Цілі слова</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Попередній збіг</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Наступний збіг</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Знайти</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Замінити на</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Замінити</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>Замінити все</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>Не знайдено</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 з %2</translation>
    </message>
    <message>
        <source>Replaced: %1</source>
        <translation>Замінено: %1</translation>
    </message>
</context>
<context>
    <name>gpss::ui::FindingsPanel</name>
    <message>
        <source>Findings</source>
        <translation>Висновки</translation>
    </message>
    <message>
        <source>Findings of an earlier run</source>
        <translation>Висновки стосуються одного з попередніх прогонів</translation>
    </message>
    <message>
        <source>The run has ended without a report, so there are no findings.</source>
        <translation>Прогін закінчився без звіту, тому висновків немає.</translation>
    </message>
    <message>
        <source>Press F5 to run the model. What its report shows is then told here in plain words.</source>
        <translation>Натисніть F5, щоб запустити модель. Тут з’являться висновки з її звіту.</translation>
    </message>
    <message>
        <source>Nothing can be said for certain about this report in a few words. Read its tables.</source>
        <translation>Надійних коротких висновків із цього звіту зробити не можна. Дивіться його таблиці.</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Звіт</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Графік</translation>
    </message>
    <message>
        <source>Block %1</source>
        <translation>Блок %1</translation>
    </message>
    <message>
        <source>Earlier lines that are left out here: %1</source>
        <translation>Попередніх рядків тут не показано: %1</translation>
    </message>
    <message>
        <source>What the model printed in its latest run</source>
        <translation>Що модель надрукувала в останньому прогоні</translation>
    </message>
</context>
<context>
    <name>gpss::ui::GoalBox</name>
    <message>
        <source>Goal</source>
        <translation>Мета</translation>
    </message>
    <message>
        <source>None: run every point</source>
        <translation>Немає: прогнати всі точки</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Мінімізувати</translation>
    </message>
    <message>
        <source>Maximise</source>
        <translation>Максимізувати</translation>
    </message>
    <message>
        <source>Expression</source>
        <translation>Вираз</translation>
    </message>
    <message>
        <source>What to make as low or as high as possible: a VARIABLE, an attribute or a formula</source>
        <translation>Цільова функція: змінна VARIABLE, СЧА або формула</translation>
    </message>
    <message>
        <source>Subject to</source>
        <translation>Обмеження</translation>
    </message>
    <message>
        <source>Limits that the best point must keep, one on each line. FR and SR count parts per thousand.</source>
        <translation>Обмеження для найкращої точки, по одному в рядку. FR і SR вимірюються в тисячних частках.</translation>
    </message>
    <message>
        <source>No limits. Example: QT$Line&lt;=5</source>
        <translation>Немає. Приклад: QT$Line&lt;=5</translation>
    </message>
    <message>
        <source>Budget of runs</source>
        <translation>Бюджет прогонів</translation>
    </message>
    <message>
        <source>The most runs that the search may make in all</source>
        <translation>Найбільша загальна кількість прогонів під час пошуку</translation>
    </message>
</context>
<context>
    <name>gpss::ui::Gutter</name>
    <message>
        <source>Block %1</source>
        <translation>Блок %1</translation>
    </message>
    <message>
        <source>Block %1: current count %2, total count %3</source>
        <translation>Блок %1: зараз транзактів — %2, усього входів — %3</translation>
    </message>
    <message>
        <source>Stops if %1</source>
        <translation>Зупинка, якщо %1</translation>
    </message>
</context>
<context>
    <name>gpss::ui::HelpView</name>
    <message>
        <source>Search the reference</source>
        <translation>Пошук у довіднику</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Покажчик</translation>
    </message>
    <message>
        <source>Reference page</source>
        <translation>Сторінка довідника</translation>
    </message>
    <message>
        <source>GPSS Language</source>
        <translation>Мова GPSS</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Посібник</translation>
    </message>
    <message>
        <source>Kind of help</source>
        <translation>Розділ довідки</translation>
    </message>
</context>
<context>
    <name>gpss::ui::Hover</name>
    <message>
        <source>F1 opens the reference.</source>
        <translation>F1 відкриває довідник.</translation>
    </message>
    <message>
        <source>Line %1:</source>
        <translation>Рядок %1:</translation>
    </message>
</context>
<context>
    <name>gpss::ui::InlineBar</name>
    <message>
        <source>Close</source>
        <translation>Закрити</translation>
    </message>
</context>
<context>
    <name>gpss::ui::InlineMessage</name>
    <message>
        <source>Fix</source>
        <translation>Виправити</translation>
    </message>
</context>
<context>
    <name>gpss::ui::InspectorPanel</name>
    <message>
        <source>the clock to reach %1</source>
        <translation>момент %1</translation>
    </message>
    <message>
        <source>its relatives</source>
        <translation>транзакти свого сімейства</translation>
    </message>
    <message>
        <source>an UNLINK from %1</source>
        <translation>UNLINK зі списку %1</translation>
    </message>
    <message>
        <source>nothing: it is ready to move</source>
        <translation>нічого: готовий рухатися</translation>
    </message>
    <message>
        <source>the condition of block %1</source>
        <translation>умова блока %1</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>Список</translation>
    </message>
    <message>
        <source>Waits for</source>
        <translation>На що чекає</translation>
    </message>
    <message>
        <source>Current block</source>
        <translation>Поточний блок</translation>
    </message>
    <message>
        <source>Next block</source>
        <translation>Наступний блок</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Пріоритет</translation>
    </message>
    <message>
        <source>Mark time</source>
        <translation>Позначка часу</translation>
    </message>
    <message>
        <source>Holds or is in</source>
        <translation>Займає або входить до</translation>
    </message>
    <message>
        <source>Preempted at</source>
        <translation>Де перерваний</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Параметри</translation>
    </message>
    <message>
        <source>none</source>
        <translation>немає</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Сімейство</translation>
    </message>
    <message>
        <source>assembly set %1</source>
        <translation>номер %1</translation>
    </message>
    <message>
        <source>transaction %1</source>
        <translation>транзакт %1</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Шлях</translation>
    </message>
    <message>
        <source>its latest part</source>
        <translation>остання частина</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>у момент %1</translation>
    </message>
    <message>
        <source>refused by %1</source>
        <translation>відмова: %1</translation>
    </message>
    <message>
        <source>Transaction</source>
        <translation>Транзакт</translation>
    </message>
    <message>
        <source>Number of the transaction to inspect</source>
        <translation>Номер транзакта для перегляду</translation>
    </message>
    <message>
        <source>Run until it moves</source>
        <translation>До його руху</translation>
    </message>
    <message>
        <source>The selected transaction</source>
        <translation>Вибраний транзакт</translation>
    </message>
    <message>
        <source>Select a transaction on a chain, or type its number above.</source>
        <translation>Виберіть транзакт у списку або введіть його номер вище.</translation>
    </message>
    <message>
        <source>none: it is not in the model now</source>
        <translation>немає: зараз його немає в моделі</translation>
    </message>
</context>
<context>
    <name>gpss::ui::LabDialog</name>
    <message>
        <source>Every report of a run that has several</source>
        <translation>Усі звіти прогону, якщо їх кілька</translation>
    </message>
    <message>
        <source>Title page</source>
        <translation>Титульний аркуш</translation>
    </message>
    <message>
        <source>The ministry, the university and the department, each on its own line</source>
        <translation>Міністерство, заклад і кафедра, кожне з нового рядка</translation>
    </message>
    <message>
        <source>If you leave this empty, the report has room to write them later.</source>
        <translation>Якщо залишити поле порожнім, у звіті залишиться місце для висновків.</translation>
    </message>
    <message>
        <source>Print the Lab Report</source>
        <translation>Друк звіту з роботи</translation>
    </message>
    <message>
        <source>Export the Lab Report</source>
        <translation>Експорт звіту з роботи</translation>
    </message>
    <message>
        <source>Conclusions:</source>
        <translation>Висновки:</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Друк…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Експорт…</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Розділи</translation>
    </message>
    <message>
        <source>%1 (not run yet)</source>
        <translation>%1 (ще не проведено)</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Вище</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Нижче</translation>
    </message>
    <message>
        <source>Rows of the phase table:</source>
        <translation>Рядків у таблиці фаз:</translation>
    </message>
    <message>
        <source>Institution:</source>
        <translation>Заклад освіти:</translation>
    </message>
    <message>
        <source>Course:</source>
        <translation>Дисципліна:</translation>
    </message>
    <message>
        <source>Number of the work:</source>
        <translation>Номер роботи:</translation>
    </message>
    <message>
        <source>Topic:</source>
        <translation>Тема:</translation>
    </message>
    <message>
        <source>Variant:</source>
        <translation>Варіант:</translation>
    </message>
    <message>
        <source>Student:</source>
        <translation>Студент:</translation>
    </message>
    <message>
        <source>Student&apos;s group:</source>
        <translation>Група:</translation>
    </message>
    <message>
        <source>Teacher:</source>
        <translation>Викладач:</translation>
    </message>
    <message>
        <source>City:</source>
        <translation>Місто:</translation>
    </message>
</context>
<context>
    <name>gpss::ui::LessonPanel</name>
    <message>
        <source>A folder of lessons</source>
        <translation>Тека з уроками</translation>
    </message>
    <message>
        <source>That folder holds no lesson: no file whose name ends in .md.</source>
        <translation>У цій теці немає уроків — файлів із закінченням .md.</translation>
    </message>
    <message>
        <source>%1 (cannot be read)</source>
        <translation>%1 (не читається)</translation>
    </message>
    <message>
        <source>%1: page %2 of %3</source>
        <translation>%1: сторінка %2 із %3</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далі</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Завершити</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Уроки</translation>
    </message>
    <message>
        <source>Text of the page</source>
        <translation>Текст сторінки</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Почати</translation>
    </message>
    <message>
        <source>Your own…</source>
        <translation>Власні уроки…</translation>
    </message>
    <message>
        <source>Choose a folder with your own lessons</source>
        <translation>Вибрати теку з власними уроками</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>Усі уроки</translation>
    </message>
</context>
<context>
    <name>gpss::ui::Locator</name>
    <message>
        <source>A label, an entity, a line number, a command, or a menu item of GPSS World</source>
        <translation>Мітка, об’єкт, номер рядка, команда або пункт меню GPSS World</translation>
    </message>
    <message>
        <source>What to find</source>
        <translation>Що знайти</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>Що знайдено</translation>
    </message>
    <message>
        <source>Nothing has this name.</source>
        <translation>Нічого не знайдено.</translation>
    </message>
    <message>
        <source>name</source>
        <translation>ім’я</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, рядок %2</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Рядок %1</translation>
    </message>
</context>
<context>
    <name>gpss::ui::MainWindow</name>
    <message>
        <source>The phase table is on the clipboard</source>
        <translation>Таблицю фаз скопійовано до буфера обміну</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Експортовано до %1</translation>
    </message>
    <message>
        <source>A desktop IDE in which GPSS models are written, run and watched phase by phase.</source>
        <translation>Середовище, у якому моделі GPSS пишуть, виконують і спостерігають фаза за фазою.</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3 or later. Built with Qt %1.</source>
        <translation>Вільна програма за ліцензією GNU General Public License версії 3 або новішої. Зібрано з Qt %1.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Відкрити</translation>
    </message>
    <message>
        <source>These files could not be opened again: %1</source>
        <translation>Ці файли не вдалося відкрити знову: %1</translation>
    </message>
    <message>
        <source>Your settings were written by a newer version of GPSS Workbench. This version leaves them as they are, and keeps no settings of its own.</source>
        <translation>Ваші налаштування записано новішою версією GPSS Workbench. Ця версія їх не змінює і власних налаштувань не зберігає.</translation>
    </message>
    <message>
        <source>The unsaved text in %1 cannot be recovered by this version: the file is newer, or damaged.</source>
        <translation>Ця версія не може відновити незбережений текст із %1: файл новіший або пошкоджений.</translation>
    </message>
    <message>
        <source>GPSS Workbench was not closed properly. Recover the unsaved text?</source>
        <translation>Роботу GPSS Workbench було перервано. Відновити незбережений текст?</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Відновити</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Не зберігати</translation>
    </message>
    <message>
        <source>Ask &amp;Next Time</source>
        <translation>&amp;Запитати наступного разу</translation>
    </message>
    <message>
        <source>Unsaved text cannot be copied to %1, so it would be lost in a crash: %2</source>
        <translation>Незбережений текст не вдається скопіювати до %1, тому в разі збою його буде втрачено: %2</translation>
    </message>
    <message>
        <source>Choose a value in Entities, Transaction or Watches, and press Ctrl+B again.</source>
        <translation>Виберіть значення серед об’єктів, параметрів транзакта чи спостережуваних виразів і знову натисніть Ctrl+B.</translation>
    </message>
    <message>
        <source>Models, reports and experiments (*.gps *.gpss *.txt *.gpr *.experiment.json)</source>
        <translation>Моделі, звіти та експерименти (*.gps *.gpss *.txt *.gpr *.experiment.json)</translation>
    </message>
</context>
<context>
    <name>gpss::ui::ManualView</name>
    <message>
        <source>Back to the previous page</source>
        <translation>Назад, до попередньої сторінки</translation>
    </message>
    <message>
        <source>Page of the manual</source>
        <translation>Сторінка посібника</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Пошук у посібнику</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Посібник</translation>
    </message>
    <message>
        <source>The manual has no such text.</source>
        <translation>У посібнику немає такого тексту.</translation>
    </message>
</context>
<context>
    <name>gpss::ui::Menus</name>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Редагування</translation>
    </message>
    <message>
        <source>&amp;Simulation</source>
        <translation>&amp;Моделювання</translation>
    </message>
    <message>
        <source>&amp;Diagram</source>
        <translation>&amp;Блок-схема</translation>
    </message>
    <message>
        <source>&amp;Teaching</source>
        <translation>&amp;Навчання</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Довідка</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>&amp;Recent Files</source>
        <translation>Не&amp;давні файли</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вигляд</translation>
    </message>
    <message>
        <source>Text Si&amp;ze</source>
        <translation>&amp;Розмір тексту</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Тема</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>&amp;Як у системі</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Світла</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Темна</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Мова (Language)</translation>
    </message>
    <message>
        <source>Tool bar</source>
        <translation>Панель інструментів</translation>
    </message>
    <message>
        <source>Go to &amp;Pane</source>
        <translation>Пере&amp;йти до панелі</translation>
    </message>
    <message>
        <source>Save as Text</source>
        <translation>Зберегти як текст</translation>
    </message>
</context>
<context>
    <name>gpss::ui::Model</name>
    <message>
        <source>The model has changed, so a new run begins here.</source>
        <translation>Модель змінилася, тому тут починається новий прогін.</translation>
    </message>
    <message>
        <source>The replication has ended, and a run of the model begins here.</source>
        <translation>Прогін з експерименту закінчено; тут починається прогін самої моделі.</translation>
    </message>
</context>
<context>
    <name>gpss::ui::ModelEditor</name>
    <message>
        <source>Text of the model</source>
        <translation>Текст моделі</translation>
    </message>
    <message>
        <source>Breakpoints, line numbers and block counts</source>
        <translation>Точки зупину, номери рядків і лічильники блоків</translation>
    </message>
    <message>
        <source>Help on %1</source>
        <translation>Довідка про %1</translation>
    </message>
</context>
<context>
    <name>gpss::ui::ModelPage</name>
    <message>
        <source>The run uses these values in place of the text&apos;s, and changes no file.</source>
        <translation>Ці значення діють замість записаних у тексті; файли не змінюються.</translation>
    </message>
    <message>
        <source>End the Replication</source>
        <translation>Закінчити цей прогін</translation>
    </message>
    <message>
        <source>The run is paused at time %1</source>
        <translation>Прогін призупинено в момент %1</translation>
    </message>
    <message>
        <source>The breakpoint with the condition %1 does not work: %2</source>
        <translation>Точка зупину з умовою %1 не працює: %2</translation>
    </message>
</context>
<context>
    <name>gpss::ui::ModelTabs</name>
    <message>
        <source>Open models</source>
        <translation>Відкриті моделі</translation>
    </message>
    <message>
        <source>%1 cannot be opened.</source>
        <translation>Не вдається відкрити %1.</translation>
    </message>
    <message>
        <source>Untitled %1</source>
        <translation>Без назви %1</translation>
    </message>
    <message>
        <source>%1 (replication)</source>
        <translation>%1 (прогін з експерименту)</translation>
    </message>
</context>
<context>
    <name>gpss::ui::NetworkPanel</name>
    <message>
        <source>Slower</source>
        <translation>Повільніше</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Швидше</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Збільшити</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Зменшити</translation>
    </message>
    <message>
        <source>Fit the Whole Network</source>
        <translation>Показати всю Q-схему</translation>
    </message>
    <message>
        <source>Copy Network as Image</source>
        <translation>Копіювати Q-схему як зображення</translation>
    </message>
    <message>
        <source>Export Network…</source>
        <translation>Експортувати Q-схему…</translation>
    </message>
    <message>
        <source>Network tools</source>
        <translation>Інструменти Q-схеми</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Q-схема</translation>
    </message>
    <message>
        <source>Speed of the animation</source>
        <translation>Швидкість анімації</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Анімація</translation>
    </message>
    <message>
        <source>Watch the model run in its own time</source>
        <translation>Показати роботу моделі в модельному часі</translation>
    </message>
    <message>
        <source>The model has errors. The network will be updated once you fix them.</source>
        <translation>У моделі є помилки. Q-схема оновиться, щойно ви їх виправите.</translation>
    </message>
    <message>
        <source>Time %1</source>
        <translation>Час %1</translation>
    </message>
    <message>
        <source>The loads are worked out from the text.</source>
        <translation>Завантаження обчислено за текстом моделі.</translation>
    </message>
    <message>
        <source>Export Network</source>
        <translation>Експорт Q-схеми</translation>
    </message>
    <message>
        <source>network</source>
        <translation>Q-схема</translation>
    </message>
    <message>
        <source>SVG image (*.svg)</source>
        <translation>Зображення SVG (*.svg)</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>Зображення PNG (*.png)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>Документ PDF (*.pdf)</translation>
    </message>
</context>
<context>
    <name>gpss::ui::NetworkView</name>
    <message>
        <source>The model&apos;s sources, queues and servers are drawn here as you type them.</source>
        <translation>Джерела, черги й канали моделі з’являються тут у міру введення.</translation>
    </message>
    <message>
        <source>source %1</source>
        <translation>джерело %1</translation>
    </message>
    <message>
        <source>priority %1</source>
        <translation>пріоритет %1</translation>
    </message>
</context>
<context>
    <name>gpss::ui::NodeTree</name>
    <message>
        <source>changed</source>
        <translation>змінилося</translation>
    </message>
    <message>
        <source>&amp;Who Changed This?</source>
        <translation>&amp;Хто це змінив?</translation>
    </message>
</context>
<context>
    <name>gpss::ui::NoticeBar</name>
    <message>
        <source>Hide this notice</source>
        <translation>Сховати це повідомлення</translation>
    </message>
</context>
<context>
    <name>gpss::ui::OtherFactors</name>
    <message>
        <source>as at the best point</source>
        <translation>як у найкращій точці</translation>
    </message>
    <message>
        <source>as at the marked point</source>
        <translation>як у позначеній точці</translation>
    </message>
    <message>
        <source>a line for each value</source>
        <translation>лінія для кожного значення</translation>
    </message>
    <message>
        <source>a chart for each value</source>
        <translation>графік для кожного значення</translation>
    </message>
</context>
<context>
    <name>gpss::ui::OverlayBar</name>
    <message>
        <source>Other Runs</source>
        <translation>Інші прогони</translation>
    </message>
    <message>
        <source>Draw the figures of earlier runs on this chart</source>
        <translation>Показати на цьому графіку результати попередніх прогонів</translation>
    </message>
    <message>
        <source>Other Plots</source>
        <translation>Інші вирази</translation>
    </message>
    <message>
        <source>Draw other expressions of the list on this chart</source>
        <translation>Показати на цьому графіку інші вирази зі списку</translation>
    </message>
    <message>
        <source>Against:</source>
        <translation>По горизонталі:</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>Горизонтальна вісь</translation>
    </message>
    <message>
        <source>Model time</source>
        <translation>Модельний час</translation>
    </message>
    <message>
        <source>No other run has this chart. Change the model and run it again.</source>
        <translation>В інших прогонів такого графіка немає. Змініть модель і запустіть її знову.</translation>
    </message>
</context>
<context>
    <name>gpss::ui::PageHtml</name>
    <message>
        <source>Blocks</source>
        <translation>Блоки</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Команди</translation>
    </message>
    <message>
        <source>System numerical attributes</source>
        <translation>Стандартні числові атрибути</translation>
    </message>
    <message>
        <source>Procedures</source>
        <translation>Процедури</translation>
    </message>
    <message>
        <source>%1 reference</source>
        <translation>Довідник %1</translation>
    </message>
    <message>
        <source>In the editor, F1 opens the page for the word at the cursor.</source>
        <translation>У редакторі F1 відкриває сторінку для слова під курсором.</translation>
    </message>
    <message>
        <source>system numerical attribute</source>
        <translation>стандартний числовий атрибут</translation>
    </message>
    <message>
        <source>procedure</source>
        <translation>процедура</translation>
    </message>
    <message>
        <source>block</source>
        <translation>блок</translation>
    </message>
    <message>
        <source>command</source>
        <translation>команда</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Приклад</translation>
    </message>
    <message>
        <source>After the run: %1.</source>
        <translation>Після прогону: %1.</translation>
    </message>
    <message>
        <source>Open this example</source>
        <translation>Відкрити цей приклад</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Зміст</translation>
    </message>
    <message>
        <source>See also:</source>
        <translation>Див. також:</translation>
    </message>
    <message>
        <source>Not in %1, the dialect in force. It belongs to %2.</source>
        <translation>Немає в %1, чинному діалекті. Належить до %2.</translation>
    </message>
    <message>
        <source>(optional)</source>
        <translation>(необов&apos;язковий)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Ім’я</translation>
    </message>
</context>
<context>
    <name>gpss::ui::PageLayout</name>
    <message>
        <source>Lower panes</source>
        <translation>Нижні панелі</translation>
    </message>
    <message>
        <source>Phase Table</source>
        <translation>Таблиця фаз</translation>
    </message>
    <message>
        <source>Entities</source>
        <translation>Об’єкти</translation>
    </message>
    <message>
        <source>Transaction</source>
        <translation>Транзакт</translation>
    </message>
    <message>
        <source>Watch and Break</source>
        <translation>Стеження</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Графіки</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Звіт</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Експеримент</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Проблеми</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>Консоль</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Висновки</translation>
    </message>
    <message>
        <source>Time Chart</source>
        <translation>Часова діаграма</translation>
    </message>
    <message>
        <source>Block Diagram</source>
        <translation>Блок-схема</translation>
    </message>
    <message>
        <source>Events Chains</source>
        <translation>Списки подій</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Результати</translation>
    </message>
    <message>
        <source>Press F10 to see the transactions on the current and the future events chain.</source>
        <translation>Натисніть F10, щоб побачити транзакти у списках поточних і майбутніх подій.</translation>
    </message>
    <message>
        <source>Each press of F10 adds one phase to this table.</source>
        <translation>Кожне натискання F10 додає до цієї таблиці одну фазу.</translation>
    </message>
    <message>
        <source>The model has not run yet. Press F5 to run it, or F10 to step through it.</source>
        <translation>Модель ще не запускалася. Натисніть F5, щоб запустити її, або F10, щоб пройти покроково.</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>Зайнятість</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Q-схема</translation>
    </message>
    <message>
        <source>Pictures of the model</source>
        <translation>Зображення моделі</translation>
    </message>
</context>
<context>
    <name>gpss::ui::PhaseTablePanel</name>
    <message>
        <source>Phase table</source>
        <translation>Таблиця фаз</translation>
    </message>
    <message>
        <source>Enter goes back to the chosen row.</source>
        <translation>Enter повертає до вибраного рядка.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копіювати</translation>
    </message>
    <message>
        <source>Copy the table, to paste it into a document</source>
        <translation>Скопіювати таблицю, щоб вставити її в документ</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Експорт…</translation>
    </message>
    <message>
        <source>Export the phase table</source>
        <translation>Експорт таблиці фаз</translation>
    </message>
    <message>
        <source>Save the table as XLSX, CSV, Markdown, HTML or PDF</source>
        <translation>Зберегти таблицю у форматі XLSX, CSV, Markdown, HTML або PDF</translation>
    </message>
    <message>
        <source>The file&apos;s name must end in .xlsx, .csv, .md, .html or .pdf.</source>
        <translation>Ім’я файлу має закінчуватися на .xlsx, .csv, .md, .html або .pdf.</translation>
    </message>
</context>
<context>
    <name>gpss::ui::PhaseTableView</name>
    <message>
        <source>The table is filled in when the run pauses.</source>
        <translation>Таблиця заповниться, коли прогін зупиниться.</translation>
    </message>
    <message>
        <source>Each phase adds a row with the chains. F10 takes the next phase.</source>
        <translation>Кожна фаза додає рядок зі списками. F10 виконує наступну фазу.</translation>
    </message>
</context>
<context>
    <name>gpss::ui::PlayControl</name>
    <message>
        <source>Animate</source>
        <translation>Анімація</translation>
    </message>
    <message>
        <source>Take step after step, until you press it again</source>
        <translation>Робити крок за кроком до повторного натискання</translation>
    </message>
    <message>
        <source>by phase</source>
        <translation>за фазами</translation>
    </message>
    <message>
        <source>by move</source>
        <translation>за ходами</translation>
    </message>
    <message>
        <source>by block</source>
        <translation>за блоками</translation>
    </message>
    <message>
        <source>Size of the animated steps</source>
        <translation>Величина кроку анімації</translation>
    </message>
    <message>
        <source>Speed of the animation</source>
        <translation>Швидкість анімації</translation>
    </message>
    <message>
        <source>Steps a second: %1</source>
        <translation>Кроків за секунду: %1</translation>
    </message>
</context>
<context>
    <name>gpss::ui::PredictPanel</name>
    <message>
        <source>Type the clock as a number.</source>
        <translation>Введіть час числом.</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Правильно.</translation>
    </message>
    <message>
        <source>Wrong.</source>
        <translation>Неправильно.</translation>
    </message>
    <message>
        <source>Mistakes: %1.</source>
        <translation>Помилок: %1.</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Прогноз</translation>
    </message>
    <message>
        <source>Right: %1 of %2</source>
        <translation>Правильно: %1 із %2</translation>
    </message>
    <message>
        <source>The run is over.</source>
        <translation>Прогін закінчено.</translation>
    </message>
    <message>
        <source>Before each phase, say what the clock will be and where each transaction will be. The interpreter then shows whether you were right.</source>
        <translation>Перед кожною фазою вкажіть, що покаже таймер і де опиниться кожен транзакт. Потім інтерпретатор покаже, чи мали ви рацію.</translation>
    </message>
    <message>
        <source>Begin again</source>
        <translation>Почати знову</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Почати</translation>
    </message>
    <message>
        <source>Clock (now %1)</source>
        <translation>Час (зараз %1)</translation>
    </message>
    <message>
        <source>The clock after the phase</source>
        <translation>Час після фази</translation>
    </message>
    <message>
        <source>On the CEC</source>
        <translation>У СПП</translation>
    </message>
    <message>
        <source>On the FEC</source>
        <translation>У СМП</translation>
    </message>
    <message>
        <source>Destroyed</source>
        <translation>Знищено</translation>
    </message>
    <message>
        <source>Transaction %1</source>
        <translation>Транзакт %1</translation>
    </message>
    <message>
        <source>In no block yet</source>
        <translation>Ще не в блоці</translation>
    </message>
    <message>
        <source>The chain of transaction %1 after the phase</source>
        <translation>Список транзакта %1 після фази</translation>
    </message>
    <message>
        <source>The block of transaction %1 after the phase</source>
        <translation>Блок транзакта %1 після фази</translation>
    </message>
    <message>
        <source>Next phase</source>
        <translation>Наступна фаза</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Перевірити</translation>
    </message>
    <message>
        <source>How will things stand after the clock update?</source>
        <translation>Що буде після корекції таймера?</translation>
    </message>
    <message>
        <source>How will things stand after the scan?</source>
        <translation>Що буде після фази перегляду?</translation>
    </message>
    <message>
        <source>All your answers are right.</source>
        <translation>Усе правильно.</translation>
    </message>
    <message>
        <source>Type the time as a number, or leave it empty if chance decides it.</source>
        <translation>Введіть час числом або залиште поле порожнім, якщо його визначає випадок.</translation>
    </message>
    <message>
        <source>On a delay chain</source>
        <translation>У списку затримки</translation>
    </message>
    <message>
        <source>On a pending chain</source>
        <translation>У відкладених перериваннях</translation>
    </message>
    <message>
        <source>On an interrupt chain</source>
        <translation>У списку переривань</translation>
    </message>
    <message>
        <source>On a retry chain</source>
        <translation>У повторних спробах</translation>
    </message>
    <message>
        <source>On a match chain</source>
        <translation>У списку синхронізації</translation>
    </message>
    <message>
        <source>On a user chain</source>
        <translation>У списку користувача</translation>
    </message>
    <message>
        <source>until</source>
        <translation>до</translation>
    </message>
    <message>
        <source>The move time of transaction %1 after the phase</source>
        <translation>Час руху транзакта %1 після фази</translation>
    </message>
    <message>
        <source>Leave it empty if chance decides it.</source>
        <translation>Залиште порожнім, якщо його визначає випадок.</translation>
    </message>
</context>
<context>
    <name>gpss::ui::PresentationWindow</name>
    <message>
        <source>Presentation</source>
        <translation>Презентація</translation>
    </message>
    <message>
        <source>Text of the page</source>
        <translation>Текст сторінки</translation>
    </message>
    <message>
        <source>PageDown, PageUp: forwards, backwards</source>
        <translation>PageDown, PageUp: уперед, назад</translation>
    </message>
    <message>
        <source>1, 2, 3: by a phase, by a move, by a block</source>
        <translation>1, 2, 3: за фазами, за ходами, за блоками</translation>
    </message>
    <message>
        <source>F10, F8, F11: next phase, move, block; with Ctrl, back</source>
        <translation>F10, F8, F11: наступна фаза, хід, блок; із Ctrl — назад</translation>
    </message>
    <message>
        <source>F5: play or pause</source>
        <translation>F5: відтворення або пауза</translation>
    </message>
    <message>
        <source>F2: vectors or columns</source>
        <translation>F2: вектори або стовпці</translation>
    </message>
    <message>
        <source>Esc: leave</source>
        <translation>Esc: вихід</translation>
    </message>
    <message>
        <source>PageDown: next phase</source>
        <translation>PageDown: наступна фаза</translation>
    </message>
    <message>
        <source>PageDown: next move</source>
        <translation>PageDown: наступний хід</translation>
    </message>
    <message>
        <source>PageDown: next block</source>
        <translation>PageDown: наступний блок</translation>
    </message>
    <message>
        <source>F1: keys</source>
        <translation>F1: клавіші</translation>
    </message>
    <message>
        <source>Termination counter %1</source>
        <translation>Лічильник завершень %1</translation>
    </message>
    <message>
        <source>Home, End: to the beginning, to the end</source>
        <translation>Home, End: на початок, у кінець</translation>
    </message>
    <message>
        <source>Tab: the source, the diagram or the network</source>
        <translation>Tab: текст, блок-схема або мережа</translation>
    </message>
    <message>
        <source>F3: the phase table</source>
        <translation>F3: таблиця фаз</translation>
    </message>
    <message>
        <source>F4: a chart; again, the next one</source>
        <translation>F4: графік; ще раз — наступний</translation>
    </message>
    <message>
        <source>F6: the report; again, its next section</source>
        <translation>F6: звіт; ще раз — наступний розділ</translation>
    </message>
    <message>
        <source>F7: the time axis</source>
        <translation>F7: вісь часу</translation>
    </message>
    <message>
        <source>F9: the explanation alone, then the chains, then the page</source>
        <translation>F9: лише пояснення, далі списки, далі сторінка</translation>
    </message>
    <message>
        <source>Up, Down: scroll</source>
        <translation>↑, ↓: прокручування</translation>
    </message>
    <message>
        <source>+, −, 0: larger, smaller or usual text</source>
        <translation>+, −, 0: текст більший, менший, звичайний</translation>
    </message>
    <message>
        <source>F9: the rest</source>
        <translation>F9: решта</translation>
    </message>
</context>
<context>
    <name>gpss::ui::PrintedReportView</name>
    <message>
        <source>Report %1 of %2</source>
        <translation>Звіт %1 з %2</translation>
    </message>
    <message>
        <source>The reports of the file</source>
        <translation>Звіти у файлі</translation>
    </message>
    <message>
        <source>Compare with the Run</source>
        <translation>Порівняти з прогоном</translation>
    </message>
    <message>
        <source>Open the model and run it, then compare.</source>
        <translation>Відкрийте модель і виконайте її, потім порівняйте.</translation>
    </message>
    <message>
        <source>Run %1 (F5), and the comparison will appear here.</source>
        <translation>Запустіть %1 (F5), і тут з’явиться порівняння.</translation>
    </message>
    <message>
        <source>GPSS World reads this plain text otherwise: see the model&apos;s warnings and notes. To get the same figures there, use File &gt; Save as GPSS World&apos;s File.</source>
        <translation>GPSS World читає цей звичайний текст інакше: див. попередження та зауваження до моделі. Щоб отримати там ті самі результати, виберіть «Файл &gt; Зберегти як файл GPSS World».</translation>
    </message>
</context>
<context>
    <name>gpss::ui::PrintedReports</name>
    <message>
        <source>Compare with GPSS World&apos;s Report</source>
        <translation>Порівняти зі звітом GPSS World</translation>
    </message>
    <message>
        <source>Reports of GPSS World (*.gpr *.txt *.rtf)</source>
        <translation>Звіти GPSS World (*.gpr *.txt *.rtf)</translation>
    </message>
    <message>
        <source>The text on the clipboard</source>
        <translation>Текст із буфера обміну</translation>
    </message>
</context>
<context>
    <name>gpss::ui::ProblemsPanel</name>
    <message>
        <source>Kind</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Рядок</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Проблема</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Проблеми</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>зупинка</translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation>Проблем не знайдено.</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Виправити</translation>
    </message>
    <message>
        <source>Fix All %1</source>
        <translation>Виправити всі (%1)</translation>
    </message>
</context>
<context>
    <name>gpss::ui::PromptBar</name>
    <message>
        <source>OK</source>
        <translation>Гаразд</translation>
    </message>
</context>
<context>
    <name>gpss::ui::QuestionBar</name>
    <message>
        <source>Your answer:</source>
        <translation>Ваша відповідь:</translation>
    </message>
    <message>
        <source>Type it and press Enter</source>
        <translation>Введіть і натисніть Enter</translation>
    </message>
    <message>
        <source>The run gives %1.</source>
        <translation>Прогін дає %1.</translation>
    </message>
    <message>
        <source>Right: the run gives %1.</source>
        <translation>Правильно: прогін дає %1.</translation>
    </message>
    <message>
        <source>You answered %1, but the run gives %2.</source>
        <translation>Ви відповіли %1, але прогін дає %2.</translation>
    </message>
    <message>
        <source>Type an answer, or press PageDown to see it.</source>
        <translation>Введіть відповідь або натисніть PageDown, щоб побачити її.</translation>
    </message>
    <message>
        <source>The answer is a number, such as 12 or 3.5.</source>
        <translation>Відповідь — число, наприклад 12 або 3.5.</translation>
    </message>
</context>
<context>
    <name>gpss::ui::QuestionsPage</name>
    <message>
        <source>Add a factor and press Run. With no factor, the model is replicated as it is.</source>
        <translation>Додайте фактор і запустіть експеримент. Без факторів модель проганяється як є.</translation>
    </message>
    <message>
        <source>The model has nothing to vary yet. In the editor, &quot;Vary this&quot; makes a factor of any constant.</source>
        <translation>У моделі поки немає чого варіювати. Команда редактора «Варіювати» робить фактором будь-яку константу.</translation>
    </message>
    <message>
        <source>Or choose a question, and then check the values that it fills in.</source>
        <translation>Або виберіть запитання, а потім перевірте підставлені значення.</translation>
    </message>
    <message>
        <source>How do the results depend on a factor?</source>
        <translation>Як результати залежать від фактора?</translation>
    </message>
    <message>
        <source>Every value is run, and the means are charted.</source>
        <translation>Проганяється кожне значення, і за середніми будується графік.</translation>
    </message>
    <message>
        <source>Vary a factor</source>
        <translation>Варіювати фактор</translation>
    </message>
    <message>
        <source>Which values are best?</source>
        <translation>Які значення найкращі?</translation>
    </message>
    <message>
        <source>A search spends its runs on the promising points, and confirms the winner.</source>
        <translation>Пошук витрачає прогони на перспективні точки й підтверджує найкращу з них.</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Мінімізувати</translation>
    </message>
    <message>
        <source>Minimise %1</source>
        <translation>Мінімізувати %1</translation>
    </message>
    <message>
        <source>Maximise</source>
        <translation>Максимізувати</translation>
    </message>
    <message>
        <source>Maximise %1</source>
        <translation>Максимізувати %1</translation>
    </message>
    <message>
        <source>Which factors matter?</source>
        <translation>Які фактори значущі?</translation>
    </message>
    <message>
        <source>A low and a high value of each factor give the effects, an analysis of variance and a regression equation.</source>
        <translation>За нижнім і верхнім рівнями кожного фактора обчислюються ефекти, дисперсійний аналіз і рівняння регресії.</translation>
    </message>
    <message>
        <source>Find the effects</source>
        <translation>Знайти ефекти</translation>
    </message>
</context>
<context>
    <name>gpss::ui::ReportPanel</name>
    <message>
        <source>%1, to time %2</source>
        <translation>%1, до моменту %2</translation>
    </message>
    <message>
        <source>Export Report</source>
        <translation>Експорт звіту</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>Текст (*.txt)</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>Таблиця CSV (*.csv)</translation>
    </message>
    <message>
        <source>HTML page (*.html)</source>
        <translation>Сторінка HTML (*.html)</translation>
    </message>
    <message>
        <source>JSON data (*.json)</source>
        <translation>Дані JSON (*.json)</translation>
    </message>
    <message>
        <source>Report on view</source>
        <translation>Показаний звіт</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Порівняти з</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>без порівняння</translation>
    </message>
    <message>
        <source>As Tables</source>
        <translation>Таблиці</translation>
    </message>
    <message>
        <source>As Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>Form of the report</source>
        <translation>Вигляд звіту</translation>
    </message>
    <message>
        <source>Copy the Report as Text</source>
        <translation>Копіювати звіт як текст</translation>
    </message>
    <message>
        <source>Export Report…</source>
        <translation>Експорт звіту…</translation>
    </message>
    <message>
        <source>Discard This Report</source>
        <translation>Видалити цей звіт</translation>
    </message>
    <message>
        <source>Each run&apos;s report is kept here. Press F5 to run the model.</source>
        <translation>Тут зберігається звіт кожного прогону. Натисніть F5, щоб запустити модель.</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Книга Excel (*.xlsx)</translation>
    </message>
</context>
<context>
    <name>gpss::ui::ReportSlide</name>
    <message>
        <source>and %1 more</source>
        <translation>і ще %1</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Звіт</translation>
    </message>
</context>
<context>
    <name>gpss::ui::ReportTables</name>
    <message>
        <source>Rows that differ: %1</source>
        <translation>Рядків, що відрізняються: %1</translation>
    </message>
    <message>
        <source>Sections of the report</source>
        <translation>Розділи звіту</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Виведення</translation>
    </message>
    <message>
        <source>What the model printed.</source>
        <translation>Що надрукувала модель.</translation>
    </message>
</context>
<context>
    <name>gpss::ui::ReportTexts</name>
    <message>
        <source>Text of the report</source>
        <translation>Текст звіту</translation>
    </message>
</context>
<context>
    <name>gpss::ui::ResultsView</name>
    <message>
        <source>Measure</source>
        <translation>Показник</translation>
    </message>
    <message>
        <source>Std. dev.</source>
        <translation>СКВ</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Від</translation>
    </message>
    <message>
        <source>High</source>
        <translation>До</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Початкове число</translation>
    </message>
    <message>
        <source>Abnormal stop</source>
        <translation>Аварійна зупинка</translation>
    </message>
    <message>
        <source>Second less first</source>
        <translation>Друга мінус перша</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Графік</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Теплова карта</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Таблиця</translation>
    </message>
    <message>
        <source>Replications</source>
        <translation>Прогони</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Порівняння</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>Перехідний період</translation>
    </message>
    <message>
        <source>Open in the debugger</source>
        <translation>Відкрити в налагоджувачі</translation>
    </message>
    <message>
        <source>Factor along the horizontal axis</source>
        <translation>Фактор на горизонтальній осі</translation>
    </message>
    <message>
        <source>Factor along the vertical axis</source>
        <translation>Фактор на вертикальній осі</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Точка</translation>
    </message>
    <message>
        <source>First point</source>
        <translation>Перша точка</translation>
    </message>
    <message>
        <source>Second point</source>
        <translation>Друга точка</translation>
    </message>
    <message>
        <source>Results of the experiment</source>
        <translation>Результати експерименту</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Ефекти</translation>
    </message>
    <message>
        <source>Getting started</source>
        <translation>З чого почати</translation>
    </message>
</context>
<context>
    <name>gpss::ui::RunLog</name>
    <message>
        <source>Run %1</source>
        <translation>Прогін %1</translation>
    </message>
    <message>
        <source>Figures of an earlier text of the model</source>
        <translation>Результати попереднього тексту моделі</translation>
    </message>
    <message>
        <source>Replication of an experiment: %1</source>
        <translation>Прогін з експерименту: %1</translation>
    </message>
    <message>
        <source>The oldest report (%1) was discarded to save memory.</source>
        <translation>Найстаріший звіт (%1) вилучено, щоб заощадити пам&apos;ять.</translation>
    </message>
</context>
<context>
    <name>gpss::ui::RunQuestions</name>
    <message>
        <source>Let the model include files from outside its own folder?</source>
        <translation>Дозволити моделі включати файли, що лежать поза її текою?</translation>
    </message>
    <message>
        <source>&amp;Allow</source>
        <translation>&amp;Дозволити</translation>
    </message>
    <message>
        <source>&amp;Refuse</source>
        <translation>&amp;Заборонити</translation>
    </message>
    <message>
        <source>Run to Time</source>
        <translation>Виконати до моменту</translation>
    </message>
    <message>
        <source>Stop when the clock reaches:</source>
        <translation>Зупинитися, коли таймер досягне:</translation>
    </message>
    <message>
        <source>Let the model read or write a file outside its own folder?</source>
        <translation>Дозволити моделі прочитати або записати файл поза її текою?</translation>
    </message>
    <message>
        <source>Allow this only if you trust the model.</source>
        <translation>Дозволяйте, лише якщо довіряєте цій моделі.</translation>
    </message>
    <message>
        <source>The model has no START, so the run needs a termination count.</source>
        <translation>У моделі немає START, тому задайте лічильник завершень.</translation>
    </message>
    <message>
        <source>START continues the run from where it is.</source>
        <translation>START продовжує прогін із поточного місця.</translation>
    </message>
    <message>
        <source>Each TERMINATE subtracts its operand A from the count,
and the run ends when the count reaches 0.

Termination count:</source>
        <translation>Кожен TERMINATE віднімає від лічильника свій операнд A,
і прогін закінчується, коли лічильник доходить до 0.

Лічильник завершень:</translation>
    </message>
    <message>
        <source>The expression to show, such as AC1 or Q$Line:</source>
        <translation>Вираз, наприклад AC1 або Q$Line:</translation>
    </message>
    <message>
        <source>START begins a new run of the present text.</source>
        <translation>START починає новий прогін поточного тексту.</translation>
    </message>
</context>
<context>
    <name>gpss::ui::SectionModel</name>
    <message>
        <source>Only in %1</source>
        <translation>Є лише тут: %1</translation>
    </message>
    <message>
        <source>The runs differ here</source>
        <translation>Тут прогони відрізняються</translation>
    </message>
    <message>
        <source>From %1 to %2: %3</source>
        <translation>%1 → %2: %3</translation>
    </message>
    <message>
        <source>Show in the Model</source>
        <translation>Показати в моделі</translation>
    </message>
</context>
<context>
    <name>gpss::ui::SectionTable</name>
    <message>
        <source>Show in the Model</source>
        <translation>Показати в моделі</translation>
    </message>
    <message>
        <source>Sort by This Column</source>
        <translation>Сортувати за цим стовпцем</translation>
    </message>
</context>
<context>
    <name>gpss::ui::SentenceBar</name>
    <message>
        <source>What the last step did</source>
        <translation>Що зробив останній крок</translation>
    </message>
    <message>
        <source>Press F10 to go through the model phase by phase, or F5 to run it. Each step is explained here.</source>
        <translation>Натисніть F10, щоб пройти модель за фазами, або F5, щоб запустити її. Тут пояснюється кожен крок.</translation>
    </message>
    <message>
        <source>Searching the earlier part of the run. Press F5 to cancel.</source>
        <translation>Триває пошук у пройденій частині прогону. Щоб скасувати, натисніть F5.</translation>
    </message>
    <message>
        <source>The model is running. Pause it to see the chains step by step; you can also go back.</source>
        <translation>Триває прогін. Призупиніть його, щоб переглядати списки покроково; можна й повернутися назад.</translation>
    </message>
</context>
<context>
    <name>gpss::ui::Session</name>
    <message>
        <source>Lines that came too fast to be shown: %1. The gpss command prints them all.</source>
        <translation>Рядків, що надійшли надто швидко для показу: %1. Команда gpss друкує їх усі.</translation>
    </message>
    <message>
        <source>The run was ended, because the computer has no more memory for it.</source>
        <translation>Прогін перервано: комп&apos;ютеру забракло для нього пам&apos;яті.</translation>
    </message>
</context>
<context>
    <name>gpss::ui::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Налаштування</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Як у системі</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Світла</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Темна</translation>
    </message>
    <message>
        <source>Text files are opened in this encoding, and new ones are saved in it.
Files that are open already keep theirs.</source>
        <translation>У цьому кодуванні відкриваються текстові файли та зберігаються нові.
Уже відкриті файли залишаються у своєму.</translation>
    </message>
    <message>
        <source>Editor&apos;s &amp;font:</source>
        <translation>&amp;Шрифт редактора:</translation>
    </message>
    <message>
        <source>Font si&amp;ze:</source>
        <translation>&amp;Розмір шрифту:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Мова:</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>&amp;Тема:</translation>
    </message>
    <message>
        <source>Default &amp;encoding:</source>
        <translation>Типове &amp;кодування:</translation>
    </message>
</context>
<context>
    <name>gpss::ui::Stage</name>
    <message>
        <source>Text of the model</source>
        <translation>Текст моделі</translation>
    </message>
</context>
<context>
    <name>gpss::ui::StartPage</name>
    <message>
        <source>Write a model, run it, and watch the interpreter work.</source>
        <translation>Напишіть модель, запустіть її та подивіться, як працює інтерпретатор.</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Недавні файли</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Приклади</translation>
    </message>
    <message>
        <source>Open one. Then press Phase (F10) to take a step, or Run (F5) to get its report.</source>
        <translation>Відкрийте будь-який. Потім натисніть «Фаза» (F10), щоб зробити крок, або «Пуск» (F5), щоб отримати звіт.</translation>
    </message>
</context>
<context>
    <name>gpss::ui::StatusBar</name>
    <message>
        <source>Classic GPSS</source>
        <translation>Класичний GPSS</translation>
    </message>
    <message>
        <source>Textbook scan</source>
        <translation>Перегляд за підручником</translation>
    </message>
    <message>
        <source>Delay chains</source>
        <translation>Списки затримки</translation>
    </message>
    <message>
        <source>Reopen with &amp;Encoding</source>
        <translation>Відкрити знову в &amp;кодуванні</translation>
    </message>
    <message>
        <source>&amp;Dialect</source>
        <translation>&amp;Діалект</translation>
    </message>
    <message>
        <source>Sc&amp;heduler</source>
        <translation>П&amp;ланувальник</translation>
    </message>
    <message>
        <source>The file&apos;s encoding</source>
        <translation>Кодування файлу</translation>
    </message>
    <message>
        <source>The dialect in force</source>
        <translation>Чинний діалект</translation>
    </message>
    <message>
        <source>The scheduler in force</source>
        <translation>Чинний планувальник</translation>
    </message>
    <message>
        <source>As the Model Says</source>
        <translation>Як зазначено в моделі</translation>
    </message>
    <message>
        <source>Textbook scan: the blocked stay on the CEC</source>
        <translation>Перегляд за підручником: заблоковані залишаються в СПП</translation>
    </message>
    <message>
        <source>Delay chains: the blocked wait at their entities, as in GPSS World</source>
        <translation>Списки затримки: заблоковані чекають біля своїх об’єктів, як у GPSS World</translation>
    </message>
    <message>
        <source>Line %1, column %2</source>
        <translation>Рядок %1, стовпець %2</translation>
    </message>
    <message>
        <source>%1 is running</source>
        <translation>%1: триває прогін</translation>
    </message>
    <message>
        <source>%1 has finished</source>
        <translation>%1: прогін завершено</translation>
    </message>
    <message>
        <source>%1 has stopped with an error</source>
        <translation>%1: зупинка через помилку</translation>
    </message>
    <message>
        <source>%1 is paused</source>
        <translation>%1: пауза</translation>
    </message>
    <message>
        <source>%1 has changed: the figures on view are of the earlier text, and the next step begins a new run</source>
        <translation>%1 змінено: показано результати попереднього тексту, наступний крок почне новий прогін</translation>
    </message>
</context>
<context>
    <name>gpss::ui::StayCanvas</name>
    <message>
        <source>The chart is drawn when the run pauses.</source>
        <translation>Діаграма з’явиться, коли прогін зупиниться.</translation>
    </message>
    <message>
        <source>Facilities, storages and queues over time</source>
        <translation>ОКП, БКП та черги в часі</translation>
    </message>
    <message>
        <source>No facility, storage or queue has been used yet.</source>
        <translation>ОКП, БКП та черги ще не використовувалися.</translation>
    </message>
</context>
<context>
    <name>gpss::ui::Study</name>
    <message>
        <source>seed %1</source>
        <translation>початкове число %1</translation>
    </message>
</context>
<context>
    <name>gpss::ui::TimeAxis</name>
    <message>
        <source>Time axis</source>
        <translation>Вісь часу</translation>
    </message>
    <message>
        <source>The time axis: a dot is a past event, a ring is an event on the FEC, and the triangle is the clock.</source>
        <translation>Вісь часу: крапка — минула подія, кільце — подія у СМП, трикутник — таймер.</translation>
    </message>
    <message>
        <source>From event to event. Jumps: %1</source>
        <translation>За подіями. Стрибків: %1</translation>
    </message>
    <message>
        <source>By a fixed step of %1. Steps: %2, idle: %3</source>
        <translation>Зі сталим кроком %1. Кроків: %2, холостих: %3</translation>
    </message>
    <message>
        <source>Past events: %1. Scheduled events: %2.</source>
        <translation>Минулі події: %1. Заплановані події: %2.</translation>
    </message>
</context>
<context>
    <name>gpss::ui::TimeChart</name>
    <message>
        <source>Zoom in</source>
        <translation>Збільшити</translation>
    </message>
    <message>
        <source>Zoom in. The left and right arrow keys move along the time axis.</source>
        <translation>Збільшити. Стрілки ліворуч і праворуч рухають вісь часу.</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Зменшити</translation>
    </message>
    <message>
        <source>Copy Chart</source>
        <translation>Копіювати графік</translation>
    </message>
    <message>
        <source>Export Chart…</source>
        <translation>Експорт графіка…</translation>
    </message>
    <message>
        <source>Chart tools</source>
        <translation>Інструменти графіка</translation>
    </message>
    <message>
        <source>Export Chart</source>
        <translation>Експорт графіка</translation>
    </message>
    <message>
        <source>Time Chart</source>
        <translation>Часова діаграма</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>Зображення PNG (*.png)</translation>
    </message>
    <message>
        <source>SVG image (*.svg)</source>
        <translation>Зображення SVG (*.svg)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>Документ PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Книга Excel (*.xlsx)</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>Таблиця CSV (*.csv)</translation>
    </message>
</context>
<context>
    <name>gpss::ui::Timeline</name>
    <message>
        <source>History</source>
        <translation>Історія</translation>
    </message>
    <message>
        <source>Timeline of the run</source>
        <translation>Шкала прогону</translation>
    </message>
    <message>
        <source>Drag to go to any earlier moment. It counts block entries and commands.</source>
        <translation>Потягніть, щоб повернутися до будь-якого моменту. Рахуються входи в блоки та команди.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 з %2</translation>
    </message>
</context>
<context>
    <name>gpss::ui::WarmupPage</name>
    <message>
        <source>Cancel</source>
        <translation>Скасувати</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Побудувати</translation>
    </message>
    <message>
        <source>Use the suggestion</source>
        <translation>Прийняти рекомендацію</translation>
    </message>
    <message>
        <source>Quantity to plot</source>
        <translation>Величина на графіку</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Точка</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Триває обчислення…</translation>
    </message>
    <message>
        <source>A model starts empty, so its early figures are too low. Welch&apos;s plot shows when they settle.</source>
        <translation>Модель починає роботу порожньою, тому перші значення занижені. Графік Велча показує, коли вони встановлюються.</translation>
    </message>
</context>
<context>
    <name>gpss::ui::WatchPanel</name>
    <message>
        <source>no value: %1</source>
        <translation>немає значення: %1</translation>
    </message>
    <message>
        <source>Expression to watch</source>
        <translation>Вираз для спостереження</translation>
    </message>
    <message>
        <source>An expression, such as Q$Line</source>
        <translation>Вираз, наприклад Q$Line</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Видалити</translation>
    </message>
    <message>
        <source>Watched expressions</source>
        <translation>Вирази під спостереженням</translation>
    </message>
    <message>
        <source>Expression</source>
        <translation>Вираз</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Значення</translation>
    </message>
    <message>
        <source>Type an expression above and press Enter. Watching never changes the run.</source>
        <translation>Введіть вираз вище й натисніть Enter. Спостереження не впливає на прогін.</translation>
    </message>
    <message>
        <source>Temporaries of %1</source>
        <translation>Змінні процедури %1</translation>
    </message>
    <message>
        <source>Ampervariables</source>
        <translation>Амперзмінні</translation>
    </message>
</context>
<context>
    <name>gpss::ui::WorksheetDialog</name>
    <message>
        <source>Keep the intervals that ;@draws fixes</source>
        <translation>Залишити інтервали з ;@draws</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>Аркуші завдань</translation>
    </message>
    <message>
        <source>Sheets, then their keys</source>
        <translation>Завдання, потім відповіді</translation>
    </message>
    <message>
        <source>Sheets only</source>
        <translation>Лише завдання</translation>
    </message>
    <message>
        <source>Keys only</source>
        <translation>Лише відповіді</translation>
    </message>
    <message>
        <source>Chance decides nothing in these phases, so the variants are all alike.</source>
        <translation>У цих фазах ніщо не залежить від випадку, тому всі варіанти однакові.</translation>
    </message>
    <message>
        <source>Preview of the first variant</source>
        <translation>Попередній перегляд першого варіанта</translation>
    </message>
    <message>
        <source>A variant&apos;s number is its seed: the same number always gives the same sheet</source>
        <translation>Номер варіанта — це його початкове число: той самий номер завжди дає той самий аркуш</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Заголовок</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Варіантів</translation>
    </message>
    <message>
        <source>First variant</source>
        <translation>Перший варіант</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Фаз</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Сторінки</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Зберегти…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Друк…</translation>
    </message>
    <message>
        <source>Save the worksheets</source>
        <translation>Зберегти аркуші завдань</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>Документ PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Вебсторінка (*.html)</translation>
    </message>
    <message>
        <source>The name of the file must end in .pdf or .html.</source>
        <translation>Ім’я файлу має закінчуватися на .pdf або .html.</translation>
    </message>
    <message>
        <source>Making the worksheets…</source>
        <translation>Аркуші завдань створюються…</translation>
    </message>
    <message>
        <source>a blocked transaction</source>
        <translation>заблокований транзакт</translation>
    </message>
    <message>
        <source>a time tie</source>
        <translation>часовий вузол</translation>
    </message>
    <message>
        <source>Too few variants have what you ask for. Ask for more phases, or change the model&apos;s times.</source>
        <translation>Замало варіантів містить те, що ви просите. Збільште кількість фаз або змініть часи в моделі.</translation>
    </message>
    <message>
        <source>Variants that lack it are skipped</source>
        <translation>Варіанти, де цього немає, пропускаються</translation>
    </message>
    <message>
        <source>Variants that lack it are skipped, and random intervals are rounded</source>
        <translation>Варіанти, де цього немає, пропускаються, а випадкові інтервали округлюються</translation>
    </message>
    <message>
        <source>Each variant has</source>
        <translation>У кожному варіанті</translation>
    </message>
</context>
<context>
    <name>gpss::ui::Workspace</name>
    <message>
        <source>Reference</source>
        <translation>Довідник</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Уроки</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Прогноз</translation>
    </message>
    <message>
        <source>Side panes</source>
        <translation>Бічні панелі</translation>
    </message>
    <message>
        <source>Close the Side Pane (Shift+Esc)</source>
        <translation>Закрити бічну панель (Shift+Esc)</translation>
    </message>
</context>
<context>
    <name>heavy-load</name>
    <message>
        <source>the load on %1 is %2, so waits will be long and slow to settle
Use a long run, or keep the load at or below 0.95.</source>
        <translation>завантаження %1 дорівнює %2, тому очікування буде довгим, а режим усталиться нескоро
Зробіть прогін довгим або знизьте завантаження до 0,95.</translation>
    </message>
</context>
<context>
    <name>impossible-condition</name>
    <message>
        <source>The transaction would wait here for ever. A blocked transaction tries again only when an entity changes, and this condition reads no entity.
Test a savevalue in place of a parameter or an EQU name, or give the block an alternate exit.</source>
        <translation>Транзакт чекав би тут вічно. Заблокований транзакт повторює спробу лише тоді, коли змінюється об’єкт, а ця умова не звертається до жодного об’єкта.
Перевіряйте збережувану величину замість параметра чи імені з EQU або задайте блоку альтернативний вихід.</translation>
    </message>
</context>
<context>
    <name>include-limit</name>
    <message>
        <source>INCLUDEs or macros stand more than %1 deep inside one another
Check whether one of them includes itself.</source>
        <translation>глибина вкладеності INCLUDE або макросів перевищує %1
Перевірте, чи не включає один із них сам себе.</translation>
    </message>
    <message>
        <source>INCLUDEs and macros add more than %1 MB of text, which is the limit</source>
        <translation>INCLUDE та макроси додають понад %1 МБ тексту, а це межа</translation>
    </message>
</context>
<context>
    <name>index-count</name>
    <message>
        <source>%1 cannot have %2 indices.</source>
        <translation>%1 не може мати такої кількості індексів: %2.</translation>
    </message>
</context>
<context>
    <name>integration</name>
    <message>
        <source>A threshold cannot send its transaction to block %1.</source>
        <translation>Поріг не може спрямувати транзакт у блок %1.</translation>
    </message>
    <message>
        <source>The integration of %1 cannot keep its accuracy at time %2.
Look for a derivative that grows without bound.</source>
        <translation>Інтегрування %1 не може витримати точність у момент %2.
Пошукайте похідну, яка необмежено зростає.</translation>
    </message>
</context>
<context>
    <name>interrupted</name>
    <message>
        <source>The run was interrupted in the middle of a long computation.</source>
        <translation>Прогін перервано посеред довгого обчислення.</translation>
    </message>
</context>
<context>
    <name>journal-too-long</name>
    <message>
        <source>The model has printed more than the limit of %1 MB since the last report.
Use --format text, which prints each line at once.</source>
        <translation>Після останнього звіту модель надрукувала більше за межу в %1 МБ.
Укажіть --format text: у ньому кожен рядок друкується одразу.</translation>
    </message>
</context>
<context>
    <name>kind</name>
    <message>
        <source>facility</source>
        <translation>одноканальний пристрій</translation>
    </message>
    <message>
        <source>storage</source>
        <translation>багатоканальний пристрій</translation>
    </message>
    <message>
        <source>queue</source>
        <translation>черга</translation>
    </message>
    <message>
        <source>table</source>
        <translation>таблиця</translation>
    </message>
    <message>
        <source>logic switch</source>
        <translation>логічний ключ</translation>
    </message>
    <message>
        <source>savevalue</source>
        <translation>збережувана величина</translation>
    </message>
    <message>
        <source>matrix</source>
        <translation>матриця</translation>
    </message>
    <message>
        <source>user chain</source>
        <translation>список користувача</translation>
    </message>
    <message>
        <source>transaction group</source>
        <translation>група транзактів</translation>
    </message>
    <message>
        <source>numeric group</source>
        <translation>числова група</translation>
    </message>
    <message>
        <source>function</source>
        <translation>функція</translation>
    </message>
    <message>
        <source>variable</source>
        <translation>змінна</translation>
    </message>
    <message>
        <source>random stream</source>
        <translation>потік випадкових чисел</translation>
    </message>
    <message>
        <source>parameter</source>
        <translation>параметр</translation>
    </message>
    <message>
        <source>block</source>
        <translation>блок</translation>
    </message>
    <message>
        <source>value</source>
        <translation>значення</translation>
    </message>
</context>
<context>
    <name>label-assigned</name>
    <message>
        <source>%1 labels a block, so it cannot be given a value.</source>
        <translation>%1 — мітка блока, тому їй не можна присвоїти значення.</translation>
    </message>
</context>
<context>
    <name>label-reused</name>
    <message>
        <source>%1 labels a block, so it cannot name anything else.
Rename one of the two.</source>
        <translation>%1 — мітка блока, тому не може позначати щось іще.
Перейменуйте одне з двох.</translation>
    </message>
</context>
<context>
    <name>latin-letter</name>
    <message>
        <source>%1 mixes Latin and Cyrillic letters, so it is not the name %2 of line %3
Retype the name in one alphabet.</source>
        <translation>в імені %1 змішано латинські й кириличні літери, тому це не ім&apos;я %2 з рядка %3
Наберіть ім&apos;я заново літерами однієї абетки.</translation>
    </message>
</context>
<context>
    <name>left-out</name>
    <message>
        <source>%1 is left out of GPSS Workbench
Remove it, or do the same by other means.</source>
        <translation>%1 не підтримується в GPSS Workbench
Приберіть це або зробіть те саме іншим способом.</translation>
    </message>
</context>
<context>
    <name>lesson-claim</name>
    <message>
        <source>The lesson says that %1 is &quot;%2&quot;, but the run gives &quot;%3&quot;.</source>
        <translation>В уроці сказано, що %1 дорівнює «%2», але прогін дає «%3».</translation>
    </message>
</context>
<context>
    <name>lesson-directive</name>
    <message>
        <source>A directive must stand on a line of its own.</source>
        <translation>Директива має займати окремий рядок.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must come after the heading of a page.</source>
        <translation>«%1» має стояти після заголовка сторінки.</translation>
    </message>
    <message>
        <source>The model directive must come before the step and run directives of its page.</source>
        <translation>На сторінці модель вказують раніше за кроки.</translation>
    </message>
    <message>
        <source>This directive cannot be read.
Write one of these: %1.</source>
        <translation>Не вдається прочитати директиву.
Припустимі такі: %1.</translation>
    </message>
    <message>
        <source>A page shows one figure.
Move this one to a page of its own.</source>
        <translation>На сторінці може бути лише одна директива show.
Перенесіть цю на окрему сторінку.</translation>
    </message>
</context>
<context>
    <name>lesson-encoding</name>
    <message>
        <source>%1 is not in UTF-8. Save it in that encoding.</source>
        <translation>Файл %1 не в кодуванні UTF-8. Збережіть його в цьому кодуванні.</translation>
    </message>
</context>
<context>
    <name>lesson-figure</name>
    <message>
        <source>The run is too long for the time axis to count its steps.
Keep it under 500 clock updates.</source>
        <translation>Прогін задовгий, щоб порахувати його кроки на осі часу.
У ньому має бути менше ніж 500 корекцій таймера.</translation>
    </message>
    <message>
        <source>On this page the report has no section &quot;%1&quot;.</source>
        <translation>На цій сторінці у звіті немає розділу «%1».</translation>
    </message>
</context>
<context>
    <name>lesson-model</name>
    <message>
        <source>The lesson names no model.
Write &quot;&lt;!-- model FILE.gps --&gt;&quot; before its first page.</source>
        <translation>В уроці не вказано модель.
Напишіть «&lt;!-- model FILE.gps --&gt;» перед першою сторінкою.</translation>
    </message>
    <message>
        <source>There is no model &quot;%1&quot; in the lesson&apos;s folder.</source>
        <translation>У теці уроку немає моделі «%1».</translation>
    </message>
    <message>
        <source>The model %1 has no START.</source>
        <translation>У моделі %1 немає START.</translation>
    </message>
</context>
<context>
    <name>lesson-pages</name>
    <message>
        <source>A lesson needs a title, &quot;# Title&quot;, and at least one page, &quot;## Page&quot;.</source>
        <translation>Урок потребує заголовка («# Заголовок») і принаймні однієї сторінки («## Сторінка»).</translation>
    </message>
    <message>
        <source>A lesson has at most %1 pages.</source>
        <translation>В уроці може бути не більше ніж %1 сторінок.</translation>
    </message>
</context>
<context>
    <name>lesson-picture</name>
    <message>
        <source>This picture cannot be read.
Write it on one line, as ![What it shows](FILE.png)</source>
        <translation>Не вдається прочитати запис рисунка.
Запишіть його в один рядок: ![Що зображено](FILE.png)</translation>
    </message>
    <message>
        <source>There is no picture &quot;%1&quot; in the lesson&apos;s folder.
Copy the picture into that folder, and write the name of its file.</source>
        <translation>У теці уроку немає рисунка «%1».
Скопіюйте рисунок у цю теку й укажіть ім’я його файлу.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a PNG or JPEG picture.
Save it as PNG.</source>
        <translation>«%1» — не рисунок PNG чи JPEG.
Збережіть його у форматі PNG.</translation>
    </message>
    <message>
        <source>A page has at most %1 pictures.</source>
        <translation>На сторінці може бути не більше ніж %1 рисунків.</translation>
    </message>
</context>
<context>
    <name>lesson-stop</name>
    <message>
        <source>The run stops abnormally on this page. %1
If the page is about that, write &quot;&lt;!-- check STOP = %2 --&gt;&quot;.</source>
        <translation>На цій сторінці прогін зупиняється аварійно. %1
Якщо сторінка саме про це, напишіть «&lt;!-- check STOP = %2 --&gt;».</translation>
    </message>
</context>
<context>
    <name>lesson-too-slow</name>
    <message>
        <source>The page &quot;%1&quot; runs its model for more than %2 seconds.
Make the run shorter.</source>
        <translation>На сторінці «%1» модель працює довше за %2 секунд.
Скоротіть прогін.</translation>
    </message>
</context>
<context>
    <name>lesson-value</name>
    <message>
        <source>%1 has no value. %2</source>
        <translation>%1 не має значення. %2</translation>
    </message>
</context>
<context>
    <name>lesson-version</name>
    <message>
        <source>A lesson begins with &quot;&lt;!-- lesson %1 --&gt;&quot;, the version of its format.</source>
        <translation>Урок починається рядком «&lt;!-- lesson %1 --&gt;» з версією формату.</translation>
    </message>
    <message>
        <source>Pictures, subscripts, &quot;show&quot; and &quot;ask&quot; have no effect in a lesson of version 1.
Begin the lesson with &quot;&lt;!-- lesson 2 --&gt;&quot;.</source>
        <translation>Рисунки, індекси, «show» та «ask» не діють в уроці версії 1.
Почніть урок рядком «&lt;!-- lesson 2 --&gt;».</translation>
    </message>
    <message>
        <source>The lesson is of version %1, and this program reads up to version %2.
Update GPSS Workbench.</source>
        <translation>Урок має версію %1, а ця програма читає версії до %2.
Оновіть GPSS Workbench.</translation>
    </message>
</context>
<context>
    <name>line-limit</name>
    <message>
        <source>this line has more than %1 characters, which is the limit
Check that this file is a GPSS model.</source>
        <translation>кількість символів у цьому рядку перевищує %1, а це межа
Перевірте, що цей файл — модель GPSS.</translation>
    </message>
</context>
<context>
    <name>list-file</name>
    <message>
        <source>GETLIST cannot read the file &quot;%1&quot;.
Name a file with FILE=.</source>
        <translation>GETLIST не може прочитати файл «%1».
Укажіть файл через FILE=.</translation>
    </message>
    <message>
        <source>GETLIST has come to the end of &quot;%1&quot;.
Give it a label with END=.</source>
        <translation>GETLIST дійшов до кінця файла «%1».
Укажіть мітку через END=.</translation>
    </message>
</context>
<context>
    <name>list-function</name>
    <message>
        <source>The argument of list function %1 is %2, but it must be from 1 to %3.</source>
        <translation>Аргумент спискової функції %1 дорівнює %2, а має бути від 1 до %3.</translation>
    </message>
</context>
<context>
    <name>lone-label</name>
    <message>
        <source>%1 is not a block or a command
A label must stand on the line of its block. A comment starts with ;.</source>
        <translation>%1 — не блок і не команда
Мітка має стояти в одному рядку зі своїм блоком. Коментар починається з ;.</translation>
    </message>
    <message>
        <source>a label has no colon, and stands on the line of its block
Write %1 in front of that block, with no colon.</source>
        <translation>мітку пишуть без двокрапки й в одному рядку з її блоком
Напишіть %1 перед цим блоком, без двокрапки.</translation>
    </message>
</context>
<context>
    <name>lone-name</name>
    <message>
        <source>%1 is used only here, and is one letter away from %2
Did you mean %2?</source>
        <translation>ім&apos;я %1 трапляється лише тут і відрізняється від %2 однією літерою
Можливо, малося на увазі %2?</translation>
    </message>
</context>
<context>
    <name>long-file-name</name>
    <message>
        <source>OPEN has opened nothing: a file&apos;s name may have at most %1 bytes.</source>
        <translation>OPEN нічого не відкрив: ім’я файлу може займати не більше ніж %1 байтів.</translation>
    </message>
</context>
<context>
    <name>lost-fraction</name>
    <message>
        <source>%1, line %2: %3 loses its fraction, because %4 is an INTEGER.
Declare it with REAL.</source>
        <translation>%1, рядок %2: %3 втрачає дробову частину, бо %4 оголошено як INTEGER.
Оголосіть її як REAL.</translation>
    </message>
</context>
<context>
    <name>manual-refusal</name>
    <message>
        <source>The typed block refuses transaction %1.</source>
        <translation>Уведений блок не приймає транзакт %1.</translation>
    </message>
</context>
<context>
    <name>matrix-index</name>
    <message>
        <source>Index %1 of matrix %2 is %3, but it must be from 1 to %4.</source>
        <translation>Індекс %1 матриці %2 дорівнює %3, а має бути від 1 до %4.</translation>
    </message>
    <message>
        <source>Matrix %1 has %2 dimensions, but the number of indices is %3.</source>
        <translation>Розмірність матриці %1 дорівнює %2, а кількість індексів — %3.</translation>
    </message>
</context>
<context>
    <name>matrix-subscripts</name>
    <message>
        <source>a matrix element needs a row and a column
Write them as in MX$Cost(1,2).</source>
        <translation>елементові матриці потрібні рядок і стовпець
Наприклад: MX$Cost(1,2).</translation>
    </message>
</context>
<context>
    <name>meaning-kept</name>
    <message>
        <source>The operands of line %1 are written as %2, which is how GPSS World reads a blank after a comma.</source>
        <translation>Операнди рядка %1 записано як %2: так GPSS World читає пробіл після коми.</translation>
    </message>
    <message>
        <source>The line ;@generator world is added, so that the random streams keep GPSS World&apos;s seeds. Related streams bias the results: remove the line to make them independent.</source>
        <translation>Додано рядок ;@generator world, щоб потоки випадкових чисел зберегли початкові значення GPSS World. Залежні потоки спотворюють результати: видаліть цей рядок, і вони стануть незалежними.</translation>
    </message>
    <message>
        <source>The line %1 is added, because plain text would be taken for another dialect.</source>
        <translation>Додано рядок %1: інакше звичайний текст було б сприйнято як інший діалект.</translation>
    </message>
    <message>
        <source>The line %1 is added, so that the model keeps its dialect here. GPSS World knows only its own.</source>
        <translation>Додано рядок %1, щоб тут модель зберегла свій діалект. GPSS World знає лише власний.</translation>
    </message>
    <message>
        <source>The line %1 is added, so that the random streams stay independent, and GPSS World gives the same figures.</source>
        <translation>Додано рядок %1, щоб генератори випадкових чисел залишилися незалежними і GPSS World дав ті самі результати.</translation>
    </message>
    <message>
        <source>Random stream %1 is renumbered as %2, so that it stays independent, and GPSS World gives the same figures.</source>
        <translation>Генератор %1 отримав номер %2, щоб він залишився незалежним і GPSS World дав ті самі результати.</translation>
    </message>
    <message>
        <source>Plain text has no place for the settings that were changed in GPSS World, so a comment records them. They have no effect here in either kind of file.</source>
        <translation>У звичайному тексті немає місця для налаштувань, змінених у GPSS World, тому їх записано в коментар. Тут вони не діють у файлах обох видів.</translation>
    </message>
    <message>
        <source>The line ;@data world is added, so that data files are still read as in GPSS World, where 5,25 is 5.</source>
        <translation>Додано рядок ;@data world, щоб файли даних і далі читалися як у GPSS World, де 5,25 — це 5.</translation>
    </message>
    <message>
        <source>The line ;@data plain is added, so that 5,25 in a data file is still 5.25 here. GPSS World reads 5, and knows no spreadsheet&apos;s quotes.</source>
        <translation>Додано рядок ;@data plain, щоб 5,25 у файлі даних тут і далі означало 5.25. GPSS World прочитає 5 і не зрозуміє лапок електронної таблиці.</translation>
    </message>
    <message>
        <source>The operands of line %1 are written as %2, because in GPSS World a blank after a comma skips an operand.</source>
        <translation>Операнди рядка %1 записано як %2, бо в GPSS World пробіл після коми пропускає операнд.</translation>
    </message>
</context>
<context>
    <name>misplaced-docommand</name>
    <message>
        <source>DoCommand cannot perform &quot;%1&quot; in the middle of a block or of another command.
Only SHOW, EQU, INITIAL, RMULT and RESET work there. Move this DoCommand to the EXPERIMENT.</source>
        <translation>DoCommand не може виконати «%1» посеред блока чи іншої команди.
Там працюють лише SHOW, EQU, INITIAL, RMULT і RESET. Перенесіть цей DoCommand до EXPERIMENT.</translation>
    </message>
    <message>
        <source>DoCommand works only while an EXPERIMENT is under way.
Put the commands in an EXPERIMENT, and start it with CONDUCT.</source>
        <translation>DoCommand працює, лише поки виконується EXPERIMENT.
Помістіть команди в EXPERIMENT і запустіть його командою CONDUCT.</translation>
    </message>
</context>
<context>
    <name>misread-number</name>
    <message>
        <source>%1, line %2: column %3 holds &quot;%4&quot;, but GPSS World reads %5. It separates values only by blanks, and knows no quotes, empty cells or marks between thousands.
Write plain numbers with blanks between them, or save the model as plain text.</source>
        <translation>%1, рядок %2: у стовпці %3 стоїть «%4», але GPSS World читає %5. Він розділяє значення лише пробілами й не знає ні лапок, ні порожніх клітинок, ні роздільників тисяч.
Пишіть прості числа через пробіл або збережіть модель як звичайний текст.</translation>
    </message>
</context>
<context>
    <name>missing-code-page</name>
    <message>
        <source>%1 has text in code page %2, which this system cannot read.
Copy the text out of GPSS World, and paste it here.</source>
        <translation>У %1 є текст у кодовій сторінці %2, якої ця система не читає.
Скопіюйте текст із GPSS World і вставте його сюди.</translation>
    </message>
</context>
<context>
    <name>missing-condition</name>
    <message>
        <source>%1 needs a condition before its operands
Write one of: %2.</source>
        <translation>у %1 перед операндами потрібна умова
Напишіть одне з: %2.</translation>
    </message>
</context>
<context>
    <name>missing-end</name>
    <message>
        <source>this BEGIN has no END
Close it with END; before the next block or command.</source>
        <translation>цей BEGIN не має END
Закрийте його словом END; перед наступним блоком або командою.</translation>
    </message>
</context>
<context>
    <name>missing-label</name>
    <message>
        <source>%1 needs a name
Write the name before the word %1.</source>
        <translation>для %1 потрібне ім’я
Напишіть ім’я перед словом %1.</translation>
    </message>
</context>
<context>
    <name>missing-name</name>
    <message>
        <source>a name was expected here</source>
        <translation>тут очікувалося ім’я</translation>
    </message>
</context>
<context>
    <name>missing-operand</name>
    <message>
        <source>%1 needs operand %2
Its operands are: %3.</source>
        <translation>для %1 потрібен операнд %2
Операнди: %3.</translation>
    </message>
    <message>
        <source>GENERATE needs a mean interval (A) or a limit (D)</source>
        <translation>для GENERATE потрібен середній інтервал (A) або межа (D)</translation>
    </message>
    <message>
        <source>TRANSFER needs a destination
To jump always, put a comma first: TRANSFER ,Label.</source>
        <translation>для TRANSFER потрібен блок призначення
Для безумовного переходу спершу поставте кому: TRANSFER ,Мітка.</translation>
    </message>
    <message>
        <source>%1 must be followed by its limit, as in %1,200</source>
        <translation>після %1 має стояти межа, наприклад %1,200</translation>
    </message>
</context>
<context>
    <name>missing-parameter</name>
    <message>
        <source>No transaction has this parameter yet.</source>
        <translation>Цього параметра поки не має жоден транзакт.</translation>
    </message>
    <message>
        <source>Transaction %1 has no parameter %2.
Give it a value with ASSIGN before it is read.</source>
        <translation>Транзакт %1 не має параметра %2.
Задайте його блоком ASSIGN, перш ніж читати.</translation>
    </message>
</context>
<context>
    <name>missing-semicolon</name>
    <message>
        <source>a PLUS statement must end with ;</source>
        <translation>оператор PLUS має закінчуватися знаком ;</translation>
    </message>
</context>
<context>
    <name>missing-sign</name>
    <message>
        <source>“%1” is missing here</source>
        <translation>тут бракує «%1»</translation>
    </message>
</context>
<context>
    <name>missing-value</name>
    <message>
        <source>a value is missing here
Write a number, a name or an attribute.</source>
        <translation>тут бракує значення
Напишіть число, ім’я або СЧА.</translation>
    </message>
</context>
<context>
    <name>misspelt-verb</name>
    <message>
        <source>%1 is taken for %2, by its first letters</source>
        <translation>%1 сприйнято як %2 за першими літерами</translation>
    </message>
</context>
<context>
    <name>multiplication-sign</name>
    <message>
        <source>in %1 the sign of multiplication is #, not *
Write #, or add the line ;@dialect classic.</source>
        <translation>у %1 знак множення — #, а не *
Напишіть # або додайте рядок ;@dialect classic.</translation>
    </message>
    <message>
        <source>in %1 the sign of multiplication is *, not #
Write *, or add the line ;@dialect world.</source>
        <translation>у %1 знак множення — *, а не #
Напишіть * або додайте рядок ;@dialect world.</translation>
    </message>
</context>
<context>
    <name>name-is-sna</name>
    <message>
        <source>%1 is not a name but a system numerical attribute (SNA), and its value will be used as a number
If a name is meant, choose another, such as %2.</source>
        <translation>%1 — не ім&apos;я, а стандартний числовий атрибут (СЧА), і його значення буде взято як номер
Якщо потрібне ім&apos;я, виберіть інше, наприклад %2.</translation>
    </message>
</context>
<context>
    <name>name-without-value</name>
    <message>
        <source>the bare name %1 has no value
Did you mean %2?</source>
        <translation>саме ім&apos;я %1 не має значення
Можливо, малося на увазі %2?</translation>
    </message>
    <message>
        <source>the bare name %1 has no value
Give it one with a line “%1 EQU …”.</source>
        <translation>саме ім&apos;я %1 не має значення
Задайте його рядком «%1 EQU …».</translation>
    </message>
    <message>
        <source>The name %1 has not been given a value.
Give it one with EQU, or write the attribute that you mean, such as X$%1 or P$%1.</source>
        <translation>Імені %1 не присвоєно значення.
Задайте його через EQU або напишіть потрібний СЧА, наприклад X$%1 чи P$%1.</translation>
    </message>
    <message>
        <source>The name %1 has not been given a value.
Parameters and savevalues have no types in this dialect: write %2.</source>
        <translation>Імені %1 не надано значення.
У цьому діалекті параметри й збережувані величини не мають типів: напишіть %2.</translation>
    </message>
    <message>
        <source>%1 is an attribute of GPSS/H, but in %2 it is a name with no value
Write %3.</source>
        <translation>%1 — атрибут GPSS/H, а в %2 це ім’я без значення
Напишіть %3.</translation>
    </message>
</context>
<context>
    <name>native-code</name>
    <message>
        <source>%1 calls native code, which a model is never allowed to load
Write the function as a PLUS procedure.</source>
        <translation>%1 викликає машинний код, завантажувати який моделі заборонено
Напишіть цю функцію як процедуру PLUS.</translation>
    </message>
</context>
<context>
    <name>needless-label</name>
    <message>
        <source>%1 takes no label
Remove %2.</source>
        <translation>%1 не має мітки
Приберіть %2.</translation>
    </message>
</context>
<context>
    <name>needs-indices</name>
    <message>
        <source>%1 is a matrix, so it needs indices.</source>
        <translation>%1 — матриця, тому потрібні індекси.</translation>
    </message>
</context>
<context>
    <name>needs-specifier</name>
    <message>
        <source>The attribute %1 needs a number or a name after it.</source>
        <translation>Після СЧА %1 потрібен номер або ім’я.</translation>
    </message>
</context>
<context>
    <name>negative-modulus</name>
    <message>
        <source>The modulus in %1 @ %2 is negative.</source>
        <translation>Модуль у %1 @ %2 від’ємний.</translation>
    </message>
</context>
<context>
    <name>negative-queue</name>
    <message>
        <source>DEPART takes %1 from queue %2, which holds only %3.
Check that the transaction passed a QUEUE of the same name.</source>
        <translation>DEPART забирає %1 з черги %2, а в ній лише %3.
Перевірте, що транзакт пройшов QUEUE з тим самим ім’ям.</translation>
    </message>
</context>
<context>
    <name>negative-time</name>
    <message>
        <source>%1 is %2.</source>
        <translation>Значення %1 дорівнює %2.</translation>
    </message>
    <message>
        <source>The time of %2 is negative: %3.
%1 is in parts per thousand. Divide it by 1000 to get a fraction.</source>
        <translation>Час у %2 від’ємний: %3.
%1 вимірюється в тисячних частках. Щоб отримати частку, поділіть на 1000.</translation>
    </message>
    <message>
        <source>The time of %2 is negative: %3.
%1 can give a negative number. Keep its deviation under a fifth of its mean, or guard it with ABS.</source>
        <translation>Час у %2 від’ємний: %3.
%1 може дати від’ємне число. Задайте відхилення, менше за п’яту частину середнього, або застосуйте ABS.</translation>
    </message>
    <message>
        <source>The time of %2 is negative: %3.
%1 has negative values. Change the function&apos;s points, or add to its value.</source>
        <translation>Час у %2 від’ємний: %3.
%1 має від’ємні значення. Змініть точки функції або додайте до її значення число.</translation>
    </message>
    <message>
        <source>The time of %1 is negative: %2.
Keep the mean in A at least as large as the spread in B.</source>
        <translation>Час у %1 від’ємний: %2.
Середнє в A має бути не меншим за розкид у B.</translation>
    </message>
    <message>
        <source>The time of %1 is negative: %2.
Change the operand so that it cannot fall below 0.</source>
        <translation>Час у %1 від’ємний: %2.
Змініть операнд так, щоб він не міг стати меншим за 0.</translation>
    </message>
    <message>
        <source>The spread %1 is larger than the mean %2, so the time could be negative.
Operand B is half the width of the range: for times from 2 to 8, write 5,3.</source>
        <translation>Розкид %1 більший за середнє %2, тому час може виявитися від’ємним.
Операнд B — половина ширини інтервалу: для часу від 2 до 8 напишіть 5,3.</translation>
    </message>
</context>
<context>
    <name>nested-experiment</name>
    <message>
        <source>An experiment is already under way.
HALT it first.</source>
        <translation>Експеримент уже триває.
Спочатку зупиніть його командою HALT.</translation>
    </message>
</context>
<context>
    <name>nesting-limit</name>
    <message>
        <source>more than %1 operations or statements stand inside one another
Split this into smaller parts.</source>
        <translation>глибина вкладеності операцій або операторів перевищує %1
Розбийте це на менші частини.</translation>
    </message>
</context>
<context>
    <name>network</name>
    <message>
        <source>%1 busy</source>
        <translation>%1: зайнято</translation>
    </message>
    <message>
        <source>%1 free</source>
        <translation>%1: вільно</translation>
    </message>
    <message>
        <source>%1 full</source>
        <translation>%1: немає місць</translation>
    </message>
    <message>
        <source>%1 has room</source>
        <translation>%1: є місце</translation>
    </message>
    <message>
        <source>%1 empty</source>
        <translation>%1: порожньо</translation>
    </message>
    <message>
        <source>%1 in use</source>
        <translation>%1: не порожньо</translation>
    </message>
    <message>
        <source>%1 on</source>
        <translation>%1 увімкнено</translation>
    </message>
    <message>
        <source>%1 off</source>
        <translation>%1 вимкнено</translation>
    </message>
    <message>
        <source>%1 available</source>
        <translation>%1: доступно</translation>
    </message>
    <message>
        <source>%1 unavailable</source>
        <translation>%1: недоступно</translation>
    </message>
    <message>
        <source>first free</source>
        <translation>перший вільний</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>перервані</translation>
    </message>
    <message>
        <source>full</source>
        <translation>немає місць</translation>
    </message>
    <message>
        <source>resumes</source>
        <translation>дообслуговування</translation>
    </message>
</context>
<context>
    <name>never-ends</name>
    <message>
        <source>the run can never end: no TERMINATE lowers the termination count
Write “TERMINATE 1” where a transaction is to be counted, or add a timer segment.</source>
        <translation>прогін ніколи не закінчиться: жоден блок TERMINATE не зменшує лічильник завершень
Напишіть «TERMINATE 1» там, де транзакт треба зарахувати, або додайте сегмент таймера.</translation>
    </message>
    <message>
        <source>the run can never end: START waits for a count of %1, but the limits of GENERATE let TERMINATE count only %2
Lower START&apos;s count, or raise GENERATE&apos;s operand D.</source>
        <translation>прогін ніколи не закінчиться: START задає лічильник %1, але через межі GENERATE блоки TERMINATE віднімуть лише %2
Зменште лічильник завершень у START або збільште операнд D блока GENERATE.</translation>
    </message>
    <message>
        <source>the run can never end: no transaction reaches a TERMINATE that lowers the termination count
Send transactions to a TERMINATE that has operand A.</source>
        <translation>прогін ніколи не закінчиться: жоден транзакт не доходить до блока TERMINATE, що зменшує лічильник завершень
Спрямуйте транзакти до блока TERMINATE з операндом A.</translation>
    </message>
</context>
<context>
    <name>never-given-back</name>
    <message>
        <source>there is no %2 %1, but there is %2 %3
Spell the two names alike.</source>
        <translation>немає блока %2 %1, але є %2 %3
Напишіть обидва імені однаково.</translation>
    </message>
    <message>
        <source>the facility %1 is seized and never released
Add “%2 %1” where its work ends.</source>
        <translation>ОКП %1 займають і ніколи не звільняють
Додайте «%2 %1» там, де закінчується обслуговування.</translation>
    </message>
    <message>
        <source>the storage %1 is entered and never left
Add “LEAVE %1” where its work ends.</source>
        <translation>у БКП %1 входять і ніколи з нього не виходять
Додайте «LEAVE %1» там, де закінчується обслуговування.</translation>
    </message>
    <message>
        <source>the queue %1 has a QUEUE and no DEPART, so it only grows
Add “DEPART %1” where the wait ends. To count transactions, use SAVEVALUE.</source>
        <translation>черга %1 має QUEUE, але не має DEPART, тому вона лише зростає
Додайте «DEPART %1» там, де закінчується очікування. Для підрахунку транзактів є SAVEVALUE.</translation>
    </message>
</context>
<context>
    <name>never-taken</name>
    <message>
        <source>there is no %2 %1 for this %3 to undo
Add “%2 %1” before it, or correct the name.</source>
        <translation>для цього блока %3 немає парного %2 %1
Додайте перед ним «%2 %1» або виправте ім&apos;я.</translation>
    </message>
    <message>
        <source>there is no %2 %1 for this %3 to undo
Did you mean %4?</source>
        <translation>для цього блока %3 немає парного %2 %1
Можливо, малося на увазі %4?</translation>
    </message>
</context>
<context>
    <name>no-active-transaction</name>
    <message>
        <source>A typed block needs a transaction to enter it, but the CEC and the FEC are both empty.</source>
        <translation>Для введеного блока потрібен транзакт, який до нього ввійде, але і СПП, і СМП порожні.</translation>
    </message>
    <message>
        <source>The expression reads an attribute of a transaction, but no transaction is active.
GENERATE evaluates its operands before the transaction exists. Use a savevalue or an EQU name.</source>
        <translation>Вираз читає атрибут транзакта, але активного транзакта немає.
GENERATE обчислює операнди до появи транзакта. Скористайтеся збережуваною величиною або іменем з EQU.</translation>
    </message>
    <message>
        <source>The expression reads an attribute of a transaction, but no transaction is active.
Copy the attribute to a savevalue with a SAVEVALUE block, and read that savevalue here.</source>
        <translation>Вираз читає атрибут транзакта, але активного транзакта немає.
Запишіть атрибут у збережувану величину блоком SAVEVALUE і читайте тут її.</translation>
    </message>
</context>
<context>
    <name>no-folder</name>
    <message>
        <source>Cannot write %1: there is no folder %2.
Create the folder first.</source>
        <translation>Не вдалося записати %1: теки %2 немає.
Спочатку створіть цю теку.</translation>
    </message>
</context>
<context>
    <name>no-generate</name>
    <message>
        <source>the model has no GENERATE, so nothing can happen in it
Begin each segment with a GENERATE.</source>
        <translation>у моделі немає блока GENERATE, тому в ній нічого не відбудеться
Починайте кожен сегмент із GENERATE.</translation>
    </message>
</context>
<context>
    <name>no-report</name>
    <message>
        <source>The run printed no report, so there is nothing to compare.</source>
        <translation>Прогін не видав звіту, тому немає що порівнювати.</translation>
    </message>
</context>
<context>
    <name>no-start</name>
    <message>
        <source>The model has no START, so nothing was run.
Add START to the model, or give it on the command line: -c &quot;START 1&quot;</source>
        <translation>У моделі немає START, тому нічого не виконано.
Додайте його до моделі або задайте тут: -c &quot;START 1&quot;</translation>
    </message>
    <message>
        <source>nothing has run, because the model has no START
Add START to the model, or give it on the command line: -c &quot;START 1&quot;.</source>
        <translation>нічого не виконано, бо в моделі немає START
Додайте його або задайте в командному рядку: -c &quot;START 1&quot;.</translation>
    </message>
</context>
<context>
    <name>no-such-block</name>
    <message>
        <source>there is no block %1: the last one is number %2
Put a label on the block that is meant, and use that.</source>
        <translation>блока %1 немає: останній має номер %2
Поставте на потрібний блок мітку й використовуйте її.</translation>
    </message>
    <message>
        <source>No block has the label %1.
Put that label before the block to go to.</source>
        <translation>Немає блока з міткою %1.
Поставте цю мітку перед блоком, до якого потрібен перехід.</translation>
    </message>
    <message>
        <source>There is no block %1: the model has blocks 1 to %2.</source>
        <translation>Блока %1 немає: у моделі блоки з 1 по %2.</translation>
    </message>
</context>
<context>
    <name>no-such-file</name>
    <message>
        <source>There is no file %1.</source>
        <translation>Файлу %1 немає.</translation>
    </message>
    <message>
        <source>There is no file %1, so nothing is read from it.
Check its name, and put it in the model&apos;s folder.</source>
        <translation>Файлу %1 немає, тому з нього нічого не прочитано.
Перевірте його ім’я й покладіть його в теку моделі.</translation>
    </message>
</context>
<context>
    <name>no-such-transaction</name>
    <message>
        <source>There is no transaction %1.
Ask QueryXNExist first.</source>
        <translation>Транзакта %1 немає.
Спочатку викличте QueryXNExist.</translation>
    </message>
</context>
<context>
    <name>no-transactions</name>
    <message>
        <source>No transaction is left, and the termination count is still %1.
Check the limits of the GENERATE blocks, and that some TERMINATE has an operand.</source>
        <translation>Транзактів не залишилося, а лічильник завершень досі дорівнює %1.
Перевірте обмежувачі блоків GENERATE і те, що хоча б один TERMINATE має операнд.</translation>
    </message>
</context>
<context>
    <name>not-a-file</name>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>%1 — тека, а не файл.</translation>
    </message>
    <message>
        <source>%1 is not an ordinary file.</source>
        <translation>%1 — не звичайний файл.</translation>
    </message>
</context>
<context>
    <name>not-a-number</name>
    <message>
        <source>%1, line %2: the line is empty, so it counts as 0.
Delete it from the file.</source>
        <translation>%1, рядок %2: рядок порожній, тому вважається нулем.
Видаліть його з файлу.</translation>
    </message>
    <message>
        <source>%1, line %2: there is no number in column %3, so it counts as 0.
Put a number there or, if this is a title row, skip it with SEEK.</source>
        <translation>%1, рядок %2: у стовпці %3 немає числа, тому значення вважається нулем.
Впишіть туди число або, якщо це заголовок, пропустіть його за допомогою SEEK.</translation>
    </message>
    <message>
        <source>%1, line %2: GETLIST needs a number, but finds &quot;%3&quot;.
Put a number there, or read it into an ampervariable declared with CHAR.</source>
        <translation>%1, рядок %2: GETLIST очікує число, а знаходить «%3».
Впишіть туди число або читайте значення в амперзмінну, оголошену як CHAR.</translation>
    </message>
    <message>
        <source>%1, line %2: the model computes with column %3, but neither this line nor those around it have a number there, so it counts as 0.
Take the column that holds the numbers, as Word(P1,2) takes the second.</source>
        <translation>%1, рядок %2: модель виконує обчислення зі стовпцем %3, але ні в цьому рядку, ні в сусідніх там немає числа, тому він вважається рівним 0.
Візьміть стовпець із числами: наприклад, Word(P1,2) дає другий.</translation>
    </message>
</context>
<context>
    <name>not-a-report</name>
    <message>
        <source>%1 holds no standard report of GPSS World.
Choose its .gpr file, or a text with the report&apos;s headings, such as START TIME.</source>
        <translation>%1 не містить стандартного звіту GPSS World.
Виберіть файл .gpr або текст із заголовками звіту, як-от START TIME.</translation>
    </message>
    <message>
        <source>%1 is a model of GPSS World, not a report.
Choose the report&apos;s file, whose name ends in .gpr.</source>
        <translation>%1 — модель GPSS World, а не звіт.
Виберіть файл звіту: його назва закінчується на .gpr.</translation>
    </message>
</context>
<context>
    <name>not-always-given-back</name>
    <message>
        <source>a transaction can go from here to the %2 of line %3 without passing %4 %1
Add “%4 %1” on that path.</source>
        <translation>транзакт може дійти звідси до блока %2 у рядку %3, оминувши %4 %1
Додайте «%4 %1» на цьому шляху.</translation>
    </message>
</context>
<context>
    <name>not-always-taken</name>
    <message>
        <source>a transaction can come here from the GENERATE of line %2 without passing %3 %1
Add “%3 %1” on that path, or make the path skip this block.</source>
        <translation>транзакт може прийти сюди з блока GENERATE у рядку %2, оминувши %3 %1
Додайте «%3 %1» на цьому шляху або проведіть його в обхід цього блока.</translation>
    </message>
</context>
<context>
    <name>not-assignable</name>
    <message>
        <source>A value cannot be stored in this operand.</source>
        <translation>Цьому не можна присвоїти значення.</translation>
    </message>
</context>
<context>
    <name>not-gpss-world</name>
    <message>
        <source>GPSS World refuses this number as operand %1 of %2
Write a positive whole number.</source>
        <translation>GPSS World не прийме це число як операнд %1 у %2
Запишіть ціле додатне число.</translation>
    </message>
    <message>
        <source>GPSS World takes only a positive whole number as operand %1 of %2
Write the number itself.</source>
        <translation>у GPSS World операндом %1 у %2 може бути лише ціле додатне число
Запишіть саме число.</translation>
    </message>
    <message>
        <source>GPSS World takes only a number or a name as operand %1 of %2</source>
        <translation>у GPSS World операндом %1 у %2 може бути лише число або ім’я</translation>
    </message>
    <message>
        <source>GPSS World takes only a number as operand %1 of %2
Write the number itself.</source>
        <translation>у GPSS World операндом %1 у %2 може бути лише число
Запишіть саме число.</translation>
    </message>
    <message>
        <source>GPSS World takes no name or number as operand %1 of %2
Write an attribute, such as P$Due.</source>
        <translation>у GPSS World операндом %1 у %2 не може бути ім’я чи число
Запишіть СЧА, наприклад P$Due.</translation>
    </message>
    <message>
        <source>GPSS World integrates with other steps, so the late digits of its figures will differ</source>
        <translation>GPSS World інтегрує з іншими кроками, тому останні цифри його результатів будуть іншими</translation>
    </message>
    <message>
        <source>GPSS World refuses the name %1: it takes only Latin letters, digits and _
Rename it.</source>
        <translation>GPSS World не прийме ім’я %1: припустимі лише латинські літери, цифри та _
Перейменуйте його.</translation>
    </message>
    <message>
        <source>GPSS World refuses the name %1: a name must start with a letter
Rename it.</source>
        <translation>GPSS World не прийме ім’я %1: ім’я має починатися з літери
Перейменуйте його.</translation>
    </message>
    <message>
        <source>GPSS World refuses the name %1, which is one of its keywords
Rename it. A name with _ in it is never a keyword.</source>
        <translation>GPSS World не прийме ім’я %1: це його ключове слово
Перейменуйте його. Ім’я зі знаком _ не буває ключовим словом.</translation>
    </message>
    <message>
        <source>GPSS World refuses the name %1, which is too long
Rename it.</source>
        <translation>GPSS World не прийме ім’я %1: воно задовге
Перейменуйте його.</translation>
    </message>
    <message>
        <source>GPSS World takes only numbers as the X values of a function of type %1
Write the numbers themselves.</source>
        <translation>у GPSS World значеннями X функції типу %1 можуть бути лише числа
Запишіть самі числа.</translation>
    </message>
    <message>
        <source>GPSS World needs the X value of every point
Number the points, as in 1,5/2,8.</source>
        <translation>GPSS World вимагає значення X для кожної точки
Пронумеруйте точки, наприклад 1,5/2,8.</translation>
    </message>
    <message>
        <source>in GPSS World Z1 is the free memory, but here it is a constant</source>
        <translation>у GPSS World Z1 — обсяг вільної пам’яті, а тут це константа</translation>
    </message>
    <message>
        <source>GPSS World takes only a name after $
Remove the $.</source>
        <translation>у GPSS World після $ може стояти лише ім’я
Приберіть $.</translation>
    </message>
    <message>
        <source>GPSS World takes no parameter in the operands of GENERATE</source>
        <translation>GPSS World не допускає параметрів в операндах GENERATE</translation>
    </message>
    <message>
        <source>GPSS World takes only a number, a name or a parameter as an index of MX
Put the value in a parameter first, or write the element as in (Cost[P1+1,2]).</source>
        <translation>у GPSS World індексом MX може бути лише число, ім’я або параметр
Спершу помістіть значення в параметр або запишіть елемент так: (Cost[P1+1,2]).</translation>
    </message>
    <message>
        <source>GPSS World performs DoCommand only during an EXPERIMENT, and this model has none</source>
        <translation>GPSS World виконує DoCommand лише під час EXPERIMENT, а в цій моделі його немає</translation>
    </message>
    <message>
        <source>GPSS World writes a file only at its CLOSE, and this model has none
Add a CLOSE.</source>
        <translation>GPSS World записує файл лише під час CLOSE, а в цій моделі його немає
Додайте CLOSE.</translation>
    </message>
    <message>
        <source>GPSS World refuses the character “%1” (%2), which word processors put in
Retype it.</source>
        <translation>GPSS World не прийме символ «%1» (%2), який вставляють текстові процесори
Наберіть його знову.</translation>
    </message>
    <message>
        <source>GPSS World takes %1 for a comment, so its figures will differ</source>
        <translation>GPSS World вважає %1 коментарем, тому його результати будуть іншими</translation>
    </message>
    <message>
        <source>GPSS World takes / only between two points of one line
Remove it.</source>
        <translation>GPSS World допускає / лише між двома точками одного рядка
Приберіть цей знак.</translation>
    </message>
    <message>
        <source>GPSS World refuses a statement of more than %1 characters
Move a part of it into a VARIABLE.</source>
        <translation>GPSS World не прийме оператор, довший за %1 символів
Винесіть його частину у VARIABLE.</translation>
    </message>
    <message>
        <source>GPSS World takes only a whole line number that starts in the first column
Remove the number: it has no effect.</source>
        <translation>GPSS World допускає лише цілий номер рядка, що починається в першій позиції
Приберіть номер: він ні на що не впливає.</translation>
    </message>
    <message>
        <source>GPSS World includes only plain text whose name ends in .txt
Save that file as text, under such a name.</source>
        <translation>GPSS World включає лише звичайний текст із назвою на .txt
Збережіть той файл як текст під такою назвою.</translation>
    </message>
    <message>
        <source>GPSS World allows only %1 levels of INCLUDE</source>
        <translation>GPSS World допускає лише %1 рівнів INCLUDE</translation>
    </message>
    <message>
        <source>The number of this random stream is computed, or is in an included file. If it is related to another stream, only plain text reseeds it, so GPSS World&apos;s figures will differ.
Add the line ;@generator world, and seed the streams with RMULT.</source>
        <translation>Номер цього генератора обчислюється або стоїть у включеному файлі. Якщо генератор пов’язаний з іншим, нове початкове число він отримує лише у звичайному тексті, тому результати GPSS World будуть іншими.
Додайте рядок ;@generator world і задайте початкові числа командою RMULT.</translation>
    </message>
    <message>
        <source>this model is read as %1, so GPSS World would refuse it or give other figures
To write it for GPSS World, add the line ;@dialect world.</source>
        <translation>ця модель читається як %1, тому GPSS World не прийме її або дасть інші результати
Щоб писати її для GPSS World, додайте рядок ;@dialect world.</translation>
    </message>
    <message>
        <source>GPSS World would refuse this: %1</source>
        <translation>GPSS World цього не прийме: %1</translation>
    </message>
    <message>
        <source>GPSS World reads data files otherwise: 5,25 is 5, and a spreadsheet&apos;s quotes and separators are not understood
To read them in the same way here, write the directive ;@data world.</source>
        <translation>GPSS World читає файли даних інакше: 5,25 — це 5, а лапки й роздільники електронної таблиці не розпізнаються
Щоб і тут читати їх так само, напишіть директиву ;@data world.</translation>
    </message>
</context>
<context>
    <name>not-in-queue</name>
    <message>
        <source>Transaction %1 departs from queue %2, which it did not join.</source>
        <translation>Транзакт %1 залишає чергу %2, до якої не ставав.</translation>
    </message>
</context>
<context>
    <name>not-interactive</name>
    <message>
        <source>%1 works only in the model&apos;s own text.</source>
        <translation>%1 діє лише в тексті самої моделі.</translation>
    </message>
</context>
<context>
    <name>not-positive</name>
    <message>
        <source>Operand %1 of %2 is %3, but it must be at least 1.</source>
        <translation>Операнд %1 у %2 дорівнює %3, а має бути не меншим за 1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a number that is at least 1, not %2.</source>
        <translation>Для «%1» потрібне число, не менше за 1, а не %2.</translation>
    </message>
</context>
<context>
    <name>not-text</name>
    <message>
        <source>%1 is neither text nor a model saved by GPSS World.
If it is UTF-16 with no byte order mark, use --encoding UTF-16LE.</source>
        <translation>%1 — не текст і не модель, збережена в GPSS World.
Якщо це UTF-16 без позначки порядку байтів, укажіть --encoding UTF-16LE.</translation>
    </message>
</context>
<context>
    <name>operand</name>
    <message>
        <source>half-range, or a function that multiplies the mean</source>
        <translation>половина розмаху або функція, на яку множиться середнє</translation>
    </message>
    <message>
        <source>mean interval</source>
        <translation>середній інтервал</translation>
    </message>
    <message>
        <source>time of the first arrival</source>
        <translation>час першого надходження</translation>
    </message>
    <message>
        <source>how many to create</source>
        <translation>скільки створити</translation>
    </message>
    <message>
        <source>priority</source>
        <translation>пріоритет</translation>
    </message>
    <message>
        <source>number of parameters</source>
        <translation>кількість параметрів</translation>
    </message>
    <message>
        <source>type or number of parameters</source>
        <translation>тип або кількість параметрів</translation>
    </message>
    <message>
        <source>mean time</source>
        <translation>середній час</translation>
    </message>
    <message>
        <source>what to subtract from the termination count</source>
        <translation>скільки відняти від лічильника завершень</translation>
    </message>
    <message>
        <source>go behind the peers</source>
        <translation>стати після транзактів із тим самим пріоритетом</translation>
    </message>
    <message>
        <source>parameter that receives the clock</source>
        <translation>параметр, у який записується час</translation>
    </message>
    <message>
        <source>facility</source>
        <translation>одноканальний пристрій</translation>
    </message>
    <message>
        <source>storage</source>
        <translation>багатоканальний пристрій</translation>
    </message>
    <message>
        <source>number of units</source>
        <translation>кількість одиниць</translation>
    </message>
    <message>
        <source>block to which the owner is sent</source>
        <translation>блок, куди спрямовується власник</translation>
    </message>
    <message>
        <source>preempt by priority</source>
        <translation>переривати за пріоритетом</translation>
    </message>
    <message>
        <source>the owner loses its claim</source>
        <translation>власник втрачає право на ОКП</translation>
    </message>
    <message>
        <source>what happens to the owner</source>
        <translation>що робити з власником</translation>
    </message>
    <message>
        <source>what happens to the preempted</source>
        <translation>що робити з перерваними</translation>
    </message>
    <message>
        <source>block to which the preempted are sent</source>
        <translation>блок, куди спрямовуються перервані</translation>
    </message>
    <message>
        <source>what happens to those waiting</source>
        <translation>що робити з тими, хто чекає</translation>
    </message>
    <message>
        <source>block to which those waiting are sent</source>
        <translation>блок, куди спрямовуються ті, хто чекає</translation>
    </message>
    <message>
        <source>table</source>
        <translation>таблиця</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>вага</translation>
    </message>
    <message>
        <source>type of the cell</source>
        <translation>тип комірки</translation>
    </message>
    <message>
        <source>function that multiplies the value</source>
        <translation>функція, на яку множиться значення</translation>
    </message>
    <message>
        <source>what to add</source>
        <translation>що додати</translation>
    </message>
    <message>
        <source>savevalue</source>
        <translation>збережувана величина</translation>
    </message>
    <message>
        <source>matrix</source>
        <translation>матриця</translation>
    </message>
    <message>
        <source>row</source>
        <translation>рядок</translation>
    </message>
    <message>
        <source>column</source>
        <translation>стовпець</translation>
    </message>
    <message>
        <source>logic switch</source>
        <translation>логічний ключ</translation>
    </message>
    <message>
        <source>integrated variable</source>
        <translation>інтегрована змінна</translation>
    </message>
    <message>
        <source>block to go to if the condition is false</source>
        <translation>блок для переходу, якщо умова хибна</translation>
    </message>
    <message>
        <source>left value</source>
        <translation>ліве значення</translation>
    </message>
    <message>
        <source>right value</source>
        <translation>праве значення</translation>
    </message>
    <message>
        <source>entity to test</source>
        <translation>об’єкт для перевірки</translation>
    </message>
    <message>
        <source>mode, or the probability of going to C</source>
        <translation>режим або ймовірність переходу в C</translation>
    </message>
    <message>
        <source>first destination</source>
        <translation>перший блок призначення</translation>
    </message>
    <message>
        <source>second destination</source>
        <translation>другий блок призначення</translation>
    </message>
    <message>
        <source>step between the blocks that ALL tries</source>
        <translation>крок між блоками, які перебирає ALL</translation>
    </message>
    <message>
        <source>parameter that counts the passes</source>
        <translation>параметр — лічильник проходів</translation>
    </message>
    <message>
        <source>first block of the loop</source>
        <translation>перший блок циклу</translation>
    </message>
    <message>
        <source>block to perform</source>
        <translation>блок для виконання</translation>
    </message>
    <message>
        <source>transaction number</source>
        <translation>номер транзакту</translation>
    </message>
    <message>
        <source>class of the attribute to test</source>
        <translation>клас СЧА для перевірки</translation>
    </message>
    <message>
        <source>user chain</source>
        <translation>список користувача</translation>
    </message>
    <message>
        <source>the most transactions to take</source>
        <translation>скільки транзактів узяти щонайбільше</translation>
    </message>
    <message>
        <source>order of the chain</source>
        <translation>порядок у списку</translation>
    </message>
    <message>
        <source>block to go to if the link indicator is off</source>
        <translation>блок для переходу, якщо індикатор списку вимкнено</translation>
    </message>
    <message>
        <source>which to take</source>
        <translation>які транзакти взяти</translation>
    </message>
    <message>
        <source>number of relatives</source>
        <translation>кількість транзактів сімейства</translation>
    </message>
    <message>
        <source>number of copies</source>
        <translation>кількість копій</translation>
    </message>
    <message>
        <source>block to which the copies go</source>
        <translation>блок, куди йдуть копії</translation>
    </message>
    <message>
        <source>parameter that receives the serial number</source>
        <translation>параметр для порядкового номера</translation>
    </message>
    <message>
        <source>assembly set</source>
        <translation>сімейство</translation>
    </message>
    <message>
        <source>conjugate block</source>
        <translation>спряжений блок</translation>
    </message>
    <message>
        <source>group</source>
        <translation>група</translation>
    </message>
    <message>
        <source>number, for a numeric group</source>
        <translation>число, якщо група числова</translation>
    </message>
    <message>
        <source>attribute to test</source>
        <translation>атрибут для перевірки</translation>
    </message>
    <message>
        <source>attribute to change</source>
        <translation>атрибут для зміни</translation>
    </message>
    <message>
        <source>attribute to fetch</source>
        <translation>атрибут для зчитування</translation>
    </message>
    <message>
        <source>data stream</source>
        <translation>потік даних</translation>
    </message>
    <message>
        <source>parameter that receives the error code</source>
        <translation>параметр для коду помилки</translation>
    </message>
    <message>
        <source>text</source>
        <translation>текст</translation>
    </message>
    <message>
        <source>insert the line, or replace one</source>
        <translation>вставити рядок чи замінити</translation>
    </message>
    <message>
        <source>line number</source>
        <translation>номер рядка</translation>
    </message>
    <message>
        <source>what to print</source>
        <translation>що надрукувати</translation>
    </message>
    <message>
        <source>kind of entity that the name is for</source>
        <translation>вид об’єкта, якого стосується ім’я</translation>
    </message>
    <message>
        <source>capacity</source>
        <translation>ємність</translation>
    </message>
    <message>
        <source>argument</source>
        <translation>аргумент</translation>
    </message>
    <message>
        <source>type and number of points</source>
        <translation>тип і кількість точок</translation>
    </message>
    <message>
        <source>size of a further dimension</source>
        <translation>розмір за наступним виміром</translation>
    </message>
    <message>
        <source>number of rows</source>
        <translation>кількість рядків</translation>
    </message>
    <message>
        <source>number of columns</source>
        <translation>кількість стовпців</translation>
    </message>
    <message>
        <source>upper limit of the first class</source>
        <translation>верхня межа першого інтервалу</translation>
    </message>
    <message>
        <source>width of a class</source>
        <translation>ширина інтервалу</translation>
    </message>
    <message>
        <source>number of classes</source>
        <translation>кількість інтервалів</translation>
    </message>
    <message>
        <source>value to tabulate</source>
        <translation>величина для табулювання</translation>
    </message>
    <message>
        <source>time over which RT counts the entries</source>
        <translation>час, за який RT рахує входи</translation>
    </message>
    <message>
        <source>threshold</source>
        <translation>поріг</translation>
    </message>
    <message>
        <source>block that gets a transaction at the threshold</source>
        <translation>блок, що отримує транзакт у разі досягнення порога</translation>
    </message>
    <message>
        <source>derivative</source>
        <translation>похідна</translation>
    </message>
    <message>
        <source>savevalue, logic switch or matrix</source>
        <translation>збережувана величина, логічний ключ або матриця</translation>
    </message>
    <message>
        <source>value</source>
        <translation>значення</translation>
    </message>
    <message>
        <source>kind of entity</source>
        <translation>вид об’єкта</translation>
    </message>
    <message>
        <source>limit</source>
        <translation>межа</translation>
    </message>
    <message>
        <source>termination count</source>
        <translation>лічильник завершень</translation>
    </message>
    <message>
        <source>print no report</source>
        <translation>не друкувати звіт</translation>
    </message>
    <message>
        <source>counts between interim reports</source>
        <translation>кількість завершень між проміжними звітами</translation>
    </message>
    <message>
        <source>1 adds the chains to the report</source>
        <translation>1 додає до звіту списки подій</translation>
    </message>
    <message>
        <source>what to spare</source>
        <translation>що зберегти</translation>
    </message>
    <message>
        <source>number of block entries</source>
        <translation>кількість входів у блоки</translation>
    </message>
    <message>
        <source>block</source>
        <translation>блок</translation>
    </message>
    <message>
        <source>not used</source>
        <translation>не використовується</translation>
    </message>
    <message>
        <source>report at once</source>
        <translation>видати звіт одразу</translation>
    </message>
    <message>
        <source>call of an experiment</source>
        <translation>виклик експерименту</translation>
    </message>
    <message>
        <source>exit code</source>
        <translation>код виходу</translation>
    </message>
    <message>
        <source>ampervariable</source>
        <translation>амперзмінна</translation>
    </message>
    <message>
        <source>target=value</source>
        <translation>приймач=значення</translation>
    </message>
    <message>
        <source>FILE=name, END=label and the list to read</source>
        <translation>FILE=ім’я, END=мітка та список для читання</translation>
    </message>
    <message>
        <source>FILE=name, LINES=count and the list to print</source>
        <translation>FILE=ім’я, LINES=число та список для друку</translation>
    </message>
    <message>
        <source>condition</source>
        <translation>умова</translation>
    </message>
    <message>
        <source>last value</source>
        <translation>останнє значення</translation>
    </message>
    <message>
        <source>step</source>
        <translation>крок</translation>
    </message>
    <message>
        <source>label</source>
        <translation>мітка</translation>
    </message>
    <message>
        <source>expression</source>
        <translation>вираз</translation>
    </message>
    <message>
        <source>parameter</source>
        <translation>параметр</translation>
    </message>
    <message>
        <source>queue</source>
        <translation>черга</translation>
    </message>
    <message>
        <source>file name</source>
        <translation>ім’я файлу</translation>
    </message>
    <message>
        <source>destination</source>
        <translation>блок призначення</translation>
    </message>
    <message>
        <source>first entity number</source>
        <translation>номер першого об’єкта</translation>
    </message>
    <message>
        <source>last entity number</source>
        <translation>номер останнього об’єкта</translation>
    </message>
    <message>
        <source>value to compare with</source>
        <translation>значення для порівняння</translation>
    </message>
    <message>
        <source>seed of a random stream</source>
        <translation>початкове число випадкового потоку</translation>
    </message>
    <message>
        <source>parameter that receives the result</source>
        <translation>параметр для результату</translation>
    </message>
    <message>
        <source>parameter that receives the remaining time</source>
        <translation>параметр для часу, що залишився</translation>
    </message>
    <message>
        <source>block to go to on failure</source>
        <translation>блок для переходу в разі невдачі</translation>
    </message>
    <message>
        <source>switch on or off</source>
        <translation>увімкнути або вимкнути</translation>
    </message>
</context>
<context>
    <name>operand-as-comment</name>
    <message>
        <source>%1 starts after column %2, so it is read as a comment, and %3 has no operand
Move it to the left. If it is a comment, start it with ;.</source>
        <translation>%1 починається після колонки %2 і тому читається як коментар, а %3 лишається без операнда
Посуньте його ліворуч. Якщо це коментар, почніть його з ;.</translation>
    </message>
    <message>
        <source>in %1 a blank ends the operands, so %2 is read as a comment
Join operands with commas and no blanks. If it is a comment, start it with ;.</source>
        <translation>у %1 пробіл завершує операнди, тому %2 читається як коментар
Розділяйте операнди комами без пробілів. Якщо це коментар, почніть його з ;.</translation>
    </message>
    <message>
        <source>in %1 a blank ends the operands, so %2 is read as a comment
Write the expression with no blanks. If it is a comment, start it with ;.</source>
        <translation>у %1 пробіл завершує операнди, тому %2 читається як коментар
Пишіть вираз без пробілів. Якщо це коментар, почніть його з ;.</translation>
    </message>
</context>
<context>
    <name>operand-mix</name>
    <message>
        <source>These operands cannot be used together: %1.
F1 on the block lists its forms.</source>
        <translation>Ці операнди не можна використовувати разом: %1.
F1 на блоці покаже його форми.</translation>
    </message>
</context>
<context>
    <name>other-dialect</name>
    <message>
        <source>%1 belongs to %2, but this model is read as %3
To switch, add the line ;@dialect %4 or use --dialect %4.</source>
        <translation>%1 належить до %2, а ця модель читається як %3
Щоб перемкнутися, додайте рядок ;@dialect %4 або вкажіть --dialect %4.</translation>
    </message>
    <message>
        <source>%1 is a procedure of %2, not of %3.
To switch, put this line at the top: ;@dialect %4</source>
        <translation>%1 — процедура з %2, а не з %3.
Щоб перемкнутися, додайте на початок рядок: ;@dialect %4</translation>
    </message>
</context>
<context>
    <name>out-of-memory</name>
    <message>
        <source>The computer has no more memory for the model.
Look for transactions, matrices or strings that pile up.</source>
        <translation>Для моделі бракує пам’яті комп’ютера.
Пошукайте транзакти, матриці чи рядки, що накопичуються.</translation>
    </message>
    <message>
        <source>The matrices and tables have passed the limit of %1 elements in all.</source>
        <translation>Матриці й таблиці перевищили загальну межу кількості елементів: %1.</translation>
    </message>
    <message>
        <source>A numeric group has passed the limit of %1 members.</source>
        <translation>У числовій групі перевищено межу кількості членів: %1.</translation>
    </message>
    <message>
        <source>The transactions have passed the limit of %1 parameters in all.
Look for the block where they pile up.</source>
        <translation>Транзакти перевищили загальну межу кількості параметрів: %1.
Пошукайте блок, у якому вони накопичуються.</translation>
    </message>
    <message>
        <source>The running procedures have more than %1 temporary values, which is the limit.</source>
        <translation>У виконуваних процедур понад %1 тимчасових значень, а це межа.</translation>
    </message>
    <message>
        <source>The strings have passed the limit of %1 MB in all.</source>
        <translation>Рядки перевищили загальну межу в %1 МБ.</translation>
    </message>
    <message>
        <source>The computer has no more memory for the report.</source>
        <translation>У комп’ютера не залишилося пам’яті для звіту.</translation>
    </message>
    <message>
        <source>The files that this run keeps in memory have passed the limit of %1 MB.</source>
        <translation>Файли, які цей прогін тримає в пам’яті, перевищили межу в %1 МБ.</translation>
    </message>
    <message>
        <source>PUTPIC has passed the limit of %1 lines.
Look for a loop that does not end.</source>
        <translation>PUTPIC перевищив межу в %1 рядків.
Пошукайте цикл, який не закінчується.</translation>
    </message>
    <message>
        <source>The open files and data streams have passed the limit of %1 MB in all.
Look for a loop that writes without end, or for streams that are never closed.</source>
        <translation>Відкриті файли й потоки даних разом перевищили межу в %1 МБ.
Пошукайте цикл, який пише без кінця, або потоки, які не закриваються.</translation>
    </message>
</context>
<context>
    <name>overflow</name>
    <message>
        <source>%1 gives a number that is too large.</source>
        <translation>%1 дає завелике число.</translation>
    </message>
    <message>
        <source>The result of %1 %2 %3 is too large, or is not a real number.</source>
        <translation>Результат %1 %2 %3 завеликий або не є дійсним числом.</translation>
    </message>
</context>
<context>
    <name>overload</name>
    <message>
        <source>the load on %1 is %2: work arrives at least as fast as it can be done
Any backlog will only grow. For a steady state, keep the load below 1.</source>
        <translation>завантаження %1 дорівнює %2: робота надходить не повільніше, ніж виконується
Черга, що виникла, лише зростатиме. Для усталеного режиму завантаження має бути меншим за 1.</translation>
    </message>
</context>
<context>
    <name>parameter-in-generate</name>
    <message>
        <source>GENERATE cannot read a parameter: its transaction does not exist yet.
Use a savevalue or an EQU name.</source>
        <translation>GENERATE не може читати параметр: транзакта ще немає.
Використайте збережувану величину або ім’я з EQU.</translation>
    </message>
</context>
<context>
    <name>parameter-range</name>
    <message>
        <source>There is no parameter %1: a transaction has only %2 of this type.
Give the number of parameters in operand F of GENERATE.</source>
        <translation>Параметра %1 немає: параметрів цього типу транзакт має лише %2.
Задайте кількість параметрів в операнді F блока GENERATE.</translation>
    </message>
</context>
<context>
    <name>partial-number</name>
    <message>
        <source>%1, line %2: &quot;%3&quot; is not a plain number, and is read as %4.
Save dates, times, percentages and money as plain numbers.</source>
        <translation>%1, рядок %2: «%3» — не звичайне число; його прочитано як %4.
Зберігайте дати, час, відсотки й грошові суми як звичайні числа.</translation>
    </message>
</context>
<context>
    <name>past-last-block</name>
    <message>
        <source>The transaction has run past the last block.
End the model with TERMINATE.</source>
        <translation>Транзакт вийшов за останній блок.
Завершіть модель блоком TERMINATE.</translation>
    </message>
</context>
<context>
    <name>pc-precedence</name>
    <message>
        <source>GPSS/PC may have applied these operators in another order
Add parentheses to show which comes first.</source>
        <translation>GPSS/PC міг виконувати ці операції в іншому порядку
Додайте дужки, щоб показати, що виконується раніше.</translation>
    </message>
</context>
<context>
    <name>read-only-attribute</name>
    <message>
        <source>PLUS cannot assign to an attribute
Return the value, and store it with SAVEVALUE or ASSIGN.</source>
        <translation>у PLUS не можна присвоїти значення СЧА
Поверніть значення й запишіть його блоком SAVEVALUE або ASSIGN.</translation>
    </message>
</context>
<context>
    <name>related-streams</name>
    <message>
        <source>GPSS World&apos;s random streams %1 and %2 are related, which would bias the results, so a new seed is given to %3
For the same random numbers in GPSS World, renumber the streams: %4. For GPSS World&apos;s own figures here, add the line ;@generator world.</source>
        <translation>у GPSS World потоки випадкових чисел %1 і %2 залежні, і це спотворило б результати, тому для %3 задано нове початкове значення
Щоб отримати ті самі випадкові числа в GPSS World, замініть номери потоків: %4. Щоб отримати тут результати самої GPSS World, додайте рядок ;@generator world.</translation>
    </message>
    <message>
        <source>GPSS World&apos;s random streams %1 and %2 are related, which would bias the results, so a new seed is given to %3
For the same random numbers in GPSS World, put %4 at the top of the model. For GPSS World&apos;s own figures here, add the line ;@generator world.</source>
        <translation>у GPSS World потоки випадкових чисел %1 і %2 залежні, і це спотворило б результати, тому для %3 задано нове початкове значення
Щоб отримати ті самі випадкові числа в GPSS World, поставте %4 на початок моделі. Щоб отримати тут результати самої GPSS World, додайте рядок ;@generator world.</translation>
    </message>
    <message>
        <source>GPSS World&apos;s random streams %1 and %2 are related, which would bias the results, so stream %3 goes on from a new seed
For GPSS World&apos;s own figures, add the line ;@generator world.</source>
        <translation>у GPSS World потоки випадкових чисел %1 і %2 залежні, і це спотворило б результати, тому потік %3 продовжується з нового початкового значення
Щоб отримати результати самої GPSS World, додайте рядок ;@generator world.</translation>
    </message>
    <message>
        <source>random streams %1 and %2 are related, because their seeds %3 and %4 are in a small ratio; this biases the results
Give RMULT large seeds that have nothing in common, such as 40961 and 731113.</source>
        <translation>потоки випадкових чисел %1 і %2 залежні: їхні початкові значення %3 і %4 відносяться як невеликі цілі числа, і це спотворює результати
Задайте в RMULT великі, не пов’язані між собою значення, наприклад 40961 і 731113.</translation>
    </message>
    <message>
        <source>GPSS World&apos;s random streams %1 and %2 are related, which biases the results; a file of GPSS World keeps its seeds, so that it still gives its old reports
For unrelated streams, put %3 at the top of the model.</source>
        <translation>у GPSS World потоки випадкових чисел %1 і %2 залежні, і це спотворює результати; у файлі GPSS World початкові значення не змінюються, щоб збігалися давніші звіти
Щоб потоки стали незалежними, поставте %3 на початок моделі.</translation>
    </message>
</context>
<context>
    <name>release-idle</name>
    <message>
        <source>Transaction %1 releases facility %2, which nobody owns.
Check that it passed a SEIZE or PREEMPT of the same facility.</source>
        <translation>Транзакт %1 звільняє ОКП %2, який ніким не зайнятий.
Перевірте, чи пройшов він SEIZE або PREEMPT того самого ОКП.</translation>
    </message>
</context>
<context>
    <name>release-not-owner</name>
    <message>
        <source>Transaction %1 releases facility %2, which transaction %3 owns.
Only the owner may release a facility.</source>
        <translation>Транзакт %1 звільняє ОКП %2, зайнятий транзактом %3.
Звільнити ОКП може лише той, хто його займає.</translation>
    </message>
</context>
<context>
    <name>remove-without-exit</name>
    <message>
        <source>RE needs a block to which the removed transactions will go, but %1 names none.
Write a label in operand C, or in H for the waiting transactions of FUNAVAIL.</source>
        <translation>У %1 режим RE знімає транзакти з ОКП, але не вказано блок, до якого вони перейдуть.
Запишіть мітку в операнді C, а для транзактів, що очікують, у FUNAVAIL — в операнді H.</translation>
    </message>
</context>
<context>
    <name>report-cut</name>
    <message>
        <source>This report is cut short: the window keeps %1 rows of a list, %2 classes of all tables, and %3 bytes of a string. The command &quot;gpss run&quot; prints it whole.</source>
        <translation>Цей звіт скорочено: вікно зберігає до %1 рядків списку, до %2 інтервалів усіх таблиць і до %3 байтів рядка. Команда «gpss run» друкує його повністю.</translation>
    </message>
</context>
<context>
    <name>report-file</name>
    <message>
        <source>%1 is a report of GPSS World, not a model.
Open the model&apos;s own file, whose name ends in .gps.</source>
        <translation>%1 — звіт GPSS World, а не модель.
Відкрийте файл самої моделі: його назва закінчується на .gps.</translation>
    </message>
</context>
<context>
    <name>report-too-long</name>
    <message>
        <source>%1 has more than the limit of %2 rows of figures.
Cut out the lists of the CEC and the FEC.</source>
        <translation>У %1 рядків із числами більше за межу (%2).
Виріжте списки поточних і майбутніх подій.</translation>
    </message>
</context>
<context>
    <name>reserved-name</name>
    <message>
        <source>%1 is a procedure of the library
Choose another name, such as %1_.</source>
        <translation>%1 — процедура з бібліотеки
Виберіть інше ім’я, наприклад %1_.</translation>
    </message>
</context>
<context>
    <name>seizes-own</name>
    <message>
        <source>Transaction %1 asks for facility %2, at which it is preempted.</source>
        <translation>Транзакт %1 запитує ОКП %2, на якому його перервано.</translation>
    </message>
    <message>
        <source>Transaction %1 asks for facility %2, which it already owns.
Give it up first: RELEASE after SEIZE, RETURN after PREEMPT.</source>
        <translation>Транзакт %1 запитує ОКП %2, який уже займає.
Спочатку звільніть його: RELEASE після SEIZE, RETURN після PREEMPT.</translation>
    </message>
</context>
<context>
    <name>settings-ignored</name>
    <message>
        <source>this file&apos;s settings choose the random streams %1, %2, %3 and %4, but here time ties, GENERATE, ADVANCE and TRANSFER use stream 1, so the figures differ from GPSS World&apos;s</source>
        <translation>у налаштуваннях цього файлу вибрано генератори %1, %2, %3 і %4, а тут одночасні події, GENERATE, ADVANCE і TRANSFER використовують генератор 1, тому результати відрізняються від GPSS World</translation>
    </message>
</context>
<context>
    <name>share-in-thousandths</name>
    <message>
        <source>TRANSFER takes the share %1 for parts per thousand, so only about %1 in 1000 transactions take exit C
Write a fraction: 0.25 for a quarter, or 1.0 for all.</source>
        <translation>TRANSFER вважає частку %1 заданою в тисячних, тому на вихід C іде лише близько %1 із 1000 транзактів
Напишіть дріб: 0.25 для чверті або 1.0 для всіх.</translation>
    </message>
</context>
<context>
    <name>share-too-small</name>
    <message>
        <source>TRANSFER keeps three decimals of its share, so %1 acts as 0, and nobody takes exit C.
To keep every decimal, put this line at the top: ;@generator modern</source>
        <translation>TRANSFER зберігає три десяткові знаки ймовірності, тому %1 діє як 0 і до виходу C ніхто не потрапляє.
Щоб зберегти всі знаки, поставте на початку рядок: ;@generator modern</translation>
    </message>
</context>
<context>
    <name>short-list</name>
    <message>
        <source>%1, line %2: the file ends in the middle of GETLIST&apos;s list.
Look for a line that lacks a value.</source>
        <translation>%1, рядок %2: файл закінчується посеред списку GETLIST.
Пошукайте рядок, у якому бракує значення.</translation>
    </message>
</context>
<context>
    <name>short-picture</name>
    <message>
        <source>the file ends before this picture does
Check the number after LINES=.</source>
        <translation>файл закінчується раніше, ніж цей шаблон
Перевірте число після LINES=.</translation>
    </message>
</context>
<context>
    <name>show-below-start</name>
    <message>
        <source>SHOW acts at once, so it gives the value before the run, though it stands below START
Type SHOW %1 in the console after the run, or add -c &apos;SHOW %1&apos; to gpss run.</source>
        <translation>SHOW виконується відразу й виводить значення до прогону, хоча стоїть нижче за START
Введіть SHOW %1 у консолі після прогону або додайте -c &apos;SHOW %1&apos; до gpss run.</translation>
    </message>
</context>
<context>
    <name>side-effect</name>
    <message>
        <source>This expression would change the simulation, so it cannot be watched.</source>
        <translation>Цей вираз змінив би стан моделі, тому спостерігати за ним не можна.</translation>
    </message>
</context>
<context>
    <name>simulation-file</name>
    <message>
        <source>%1 is a saved simulation of GPSS World (.sim), not a model.
Open the model&apos;s own file, whose name ends in .gps.</source>
        <translation>%1 — збережений процес моделювання GPSS World (.sim), а не модель.
Відкрийте файл самої моделі: його ім’я закінчується на .gps.</translation>
    </message>
</context>
<context>
    <name>size-limit</name>
    <message>
        <source>the model has more than %1 numbers, names and operators, which is the limit</source>
        <translation>кількість чисел, імен і знаків операцій у моделі перевищує %1, а це межа</translation>
    </message>
</context>
<context>
    <name>skipped-command</name>
    <message>
        <source>%1 is skipped, because it has no effect on the run</source>
        <translation>команду %1 пропущено, бо вона не впливає на прогін</translation>
    </message>
</context>
<context>
    <name>spread-above-mean</name>
    <message>
        <source>the spread %2 is larger than the mean %1, so a time can come out negative
The operands mean A ± B, not “from A to B”.</source>
        <translation>розкид %2 більший за середнє %1, тому час може виявитися від&apos;ємним
Операнди означають A ± B, а не «від A до B».</translation>
    </message>
</context>
<context>
    <name>statement-limit</name>
    <message>
        <source>the model has more than %1 statements, which is the limit</source>
        <translation>кількість операторів у моделі перевищує %1, а це межа</translation>
    </message>
</context>
<context>
    <name>step</name>
    <message>
        <source>Transaction %1 seizes facility %2.</source>
        <translation>Транзакт %1 займає ОКП %2.</translation>
    </message>
    <message>
        <source>Transaction %1 releases facility %2.</source>
        <translation>Транзакт %1 звільняє ОКП %2.</translation>
    </message>
    <message>
        <source>Transaction %1 makes facility %2 available.</source>
        <translation>Транзакт %1 робить ОКП %2 доступним.</translation>
    </message>
    <message>
        <source>Transaction %1 makes facility %2 unavailable.</source>
        <translation>Транзакт %1 робить ОКП %2 недоступним.</translation>
    </message>
    <message>
        <source>%2 sends transaction %1 to block %3.</source>
        <translation>%2 спрямовує транзакт %1 до блока %3.</translation>
    </message>
    <message>
        <source>Transaction %1 is put on the FEC to arrive at %2 (%3 is drawn from %4 ± %5).</source>
        <translation>Транзакт %1 поміщено в СМП, його надходження в %2 (%3 розіграно з %4 ± %5).</translation>
    </message>
    <message>
        <source>Transaction %1 is put on the FEC to arrive at %2 (%3 is %4 times the function&apos;s %5).</source>
        <translation>Транзакт %1 поміщено в СМП, його надходження в %2 (%3 — це %4, помножене на значення функції %5).</translation>
    </message>
    <message>
        <source>Transaction %1 is put on the FEC to arrive at %2 (the draw is %3).</source>
        <translation>Транзакт %1 поміщено в СМП, його надходження в %2 (випало %3).</translation>
    </message>
    <message>
        <source>Transaction %1 is put on the FEC to arrive at %2 (%3 is the offset in operand C).</source>
        <translation>Транзакт %1 поміщено в СМП, його надходження в %2 (%3 — зміщення з операнда C).</translation>
    </message>
    <message>
        <source>Transaction %1 is put on the FEC to arrive at %2 (%3 is drawn with RN%4).</source>
        <translation>Транзакт %1 поміщено в СМП, його надходження в %2 (%3 розіграно за RN%4).</translation>
    </message>
    <message>
        <source>Transaction %1 is put on the FEC to arrive at %2.</source>
        <translation>Транзакт %1 поміщено в СМП, його надходження в %2.</translation>
    </message>
    <message>
        <source>Transaction %1 goes to the FEC until %2 (%3 is drawn from %4 ± %5).</source>
        <translation>Транзакт %1 переходить у СМП до %2 (%3 розіграно з %4 ± %5).</translation>
    </message>
    <message>
        <source>Transaction %1 goes to the FEC until %2 (%3 is %4 times the function&apos;s %5).</source>
        <translation>Транзакт %1 переходить у СМП до %2 (%3 — це %4, помножене на значення функції %5).</translation>
    </message>
    <message>
        <source>Transaction %1 goes to the FEC until %2 (the draw is %3).</source>
        <translation>Транзакт %1 переходить у СМП до %2 (випало %3).</translation>
    </message>
    <message>
        <source>Transaction %1 is no longer preempted, and returns to the FEC until %2 (it had %3 left).</source>
        <translation>Переривання скінчилося: транзакт %1 повертається в СМП до %2 (йому залишалося %3).</translation>
    </message>
    <message>
        <source>Transaction %1 goes to the FEC until %2 (%3 is drawn with RN%4).</source>
        <translation>Транзакт %1 переходить у СМП до %2 (%3 розіграно за RN%4).</translation>
    </message>
    <message>
        <source>Transaction %1 goes to the FEC until %2.</source>
        <translation>Транзакт %1 переходить у СМП до %2.</translation>
    </message>
    <message>
        <source>%2 is handed at once to transaction %1, which was waiting for it and now returns to the CEC.</source>
        <translation>%2 одразу передається транзакту %1, який чекав і тепер повертається в СПП.</translation>
    </message>
    <message>
        <source>Transaction %1 enters the model.</source>
        <translation>Транзакт %1 входить у модель.</translation>
    </message>
    <message>
        <source>Transaction %1 stops at BUFFER to let the others on the CEC move.</source>
        <translation>Транзакт %1 зупиняється в BUFFER, пропускаючи інші транзакти СПП.</translation>
    </message>
    <message>
        <source>Transaction %1 enters block %2, %3.</source>
        <translation>Транзакт %1 входить у блок %2, %3.</translation>
    </message>
    <message>
        <source>Transaction %1 is to arrive after an interval of 0, that is, at once.</source>
        <translation>Транзакт %1 надійде через інтервал 0, тобто одразу.</translation>
    </message>
    <message>
        <source>Transaction %1 is delayed by 0, so it can move on at once.</source>
        <translation>Затримка транзакта %1 дорівнює 0, і він може одразу йти далі.</translation>
    </message>
    <message>
        <source>Transaction %1 cannot enter %2: %3 is held by transaction %4.</source>
        <translation>Транзакт %1 не може увійти в %2: ОКП %3 зайнятий транзактом %4.</translation>
    </message>
    <message>
        <source>Transaction %1 cannot enter %2: it needs %4 of %3, which has %5 free.</source>
        <translation>Транзакт %1 не може увійти в %2: у %3 потрібно каналів — %4, а вільно %5.</translation>
    </message>
    <message>
        <source>Transaction %1 cannot enter %2: %3 is unavailable.</source>
        <translation>Транзакт %1 не може увійти в %2: пристрій %3 недоступний.</translation>
    </message>
    <message>
        <source>Transaction %1 cannot enter %2 while it is preempted.</source>
        <translation>Транзакт %1 не може увійти в %2, поки його перервано.</translation>
    </message>
    <message>
        <source>Transaction %1 cannot enter %2: the condition does not hold.</source>
        <translation>Транзакт %1 не може увійти в %2: умову не виконано.</translation>
    </message>
    <message>
        <source>Transaction %1 cannot get past %2: no way out of it is open.</source>
        <translation>Транзакт %1 не може пройти %2: усі виходи закриті.</translation>
    </message>
    <message>
        <source>Transaction %1 leaves the CEC for the delay chain of %2.</source>
        <translation>Транзакт %1 переходить із СПП у список затримки %2.</translation>
    </message>
    <message>
        <source>Transaction %1 leaves the CEC for the pending chain of %2.</source>
        <translation>Транзакт %1 переходить із СПП у список відкладених переривань %2.</translation>
    </message>
    <message>
        <source>Transaction %1 leaves the CEC for a retry chain, until what it tested changes.</source>
        <translation>Транзакт %1 переходить із СПП у список повторних спроб, доки не зміниться те, що він перевіряв.</translation>
    </message>
    <message>
        <source>Transaction %1 leaves the CEC for user chain %2.</source>
        <translation>Транзакт %1 переходить із СПП у список користувача %2.</translation>
    </message>
    <message>
        <source>The relatives of transaction %1 have come, so it returns to the CEC.</source>
        <translation>Транзакт %1 дочекався транзактів свого сімейства й повертається в СПП.</translation>
    </message>
    <message>
        <source>Transaction %1 returns from its preemption to the CEC.</source>
        <translation>Транзакт %1 повертається після переривання в СПП.</translation>
    </message>
    <message>
        <source>Transaction %1 is preempted at %2 by transaction %3, with %4 of its time left.</source>
        <translation>Транзакт %1 перервано на ОКП %2 транзактом %3; йому залишалося %4.</translation>
    </message>
    <message>
        <source>Transaction %1 is preempted at %2 by transaction %3.</source>
        <translation>Транзакт %1 перервано на ОКП %2 транзактом %3.</translation>
    </message>
    <message>
        <source>Transaction %1 is assembled into its relative, and is destroyed.</source>
        <translation>Транзакт %1 об’єднується з транзактом свого сімейства і знищується.</translation>
    </message>
    <message>
        <source>Transaction %1 leaves the model.</source>
        <translation>Транзакт %1 залишає модель.</translation>
    </message>
    <message>
        <source>Transaction %1 leaves the model; the termination count is now %2.</source>
        <translation>Транзакт %1 залишає модель; лічильник завершень тепер дорівнює %2.</translation>
    </message>
    <message>
        <source>Input phase: each GENERATE schedules its first transaction.</source>
        <translation>Фаза введення: кожен блок GENERATE планує свій перший транзакт.</translation>
    </message>
    <message>
        <source>The scan restarts from the head of the CEC, because %1 may have let another transaction move.</source>
        <translation>Перегляд СПП починається знову: блок %1 міг відкрити шлях іншому транзакту.</translation>
    </message>
    <message>
        <source>The termination count has run out, so the run ends.</source>
        <translation>Лічильник завершень вичерпано, і прогін закінчується.</translation>
    </message>
    <message>
        <source>CLEAR removes every transaction and sets the clock to 0.</source>
        <translation>CLEAR видаляє всі транзакти й обнуляє таймер.</translation>
    </message>
    <message>
        <source>RESET clears the statistics; the transactions stay where they are.</source>
        <translation>RESET скидає статистику; транзакти залишаються на місцях.</translation>
    </message>
    <message>
        <source>The command %1 is performed.</source>
        <translation>Виконано команду %1.</translation>
    </message>
    <message>
        <source>The CEC is empty, so the scan ends.</source>
        <translation>СПП порожній, і перегляд закінчується.</translation>
    </message>
    <message>
        <source>No transaction left on the CEC can move, so the scan ends.</source>
        <translation>Жоден транзакт у СПП не може рухатися, і перегляд закінчується.</translation>
    </message>
    <message>
        <source>The clock moves to %1, the earliest time on the FEC.</source>
        <translation>Таймер переводиться на %1 — найближчий час у СМП.</translation>
    </message>
    <message>
        <source>Transaction %1 is due then, and moves to the CEC.</source>
        <translation>На цей час призначено транзакт %1, він переходить у СПП.</translation>
    </message>
    <message>
        <source>A time tie: transactions %1 are due together, and move to the CEC.</source>
        <translation>Часовий вузол: транзакти %1 призначено на один час, і вони переходять у СПП.</translation>
    </message>
    <message>
        <source>Transaction %1 goes before %2: their priorities are equal, and it was scheduled first.</source>
        <translation>Транзакт %1 іде раніше за транзакт %2: пріоритети рівні, а його заплановано першим.</translation>
    </message>
    <message>
        <source>Transaction %1 goes before %2: their priorities are equal, so a random number decided.</source>
        <translation>Транзакт %1 іде раніше за транзакт %2: пріоритети рівні, і порядок визначило випадкове число.</translation>
    </message>
    <message>
        <source>Transaction %1 makes a copy, transaction %2, which joins the CEC.</source>
        <translation>Транзакт %1 створює копію — транзакт %2, який потрапляє в СПП.</translation>
    </message>
    <message>
        <source>Transaction %1 makes copies, transactions %2, which join the CEC.</source>
        <translation>Транзакт %1 створює копії — транзакти %2, які потрапляють у СПП.</translation>
    </message>
    <message>
        <source>It stays on the CEC.</source>
        <translation>Він залишається в СПП.</translation>
    </message>
    <message>
        <source>The next statement is on line %1 of an included file.</source>
        <translation>Наступний оператор — у рядку %1 включеного файлу.</translation>
    </message>
    <message>
        <source>The next statement is on line %1.</source>
        <translation>Наступний оператор — у рядку %1.</translation>
    </message>
    <message>
        <source>The next statement is on line %1, in %2.</source>
        <translation>Наступний оператор — у рядку %1, у процедурі %2.</translation>
    </message>
    <message>
        <source>The values now: %1.</source>
        <translation>Значення зараз: %1.</translation>
    </message>
    <message>
        <source>The call came from block %1, for transaction %2.</source>
        <translation>Виклик зроблено з блока %1 для транзакта %2.</translation>
    </message>
    <message>
        <source>Transaction %1 passes %2:</source>
        <translation>Транзакт %1 проходить %2:</translation>
    </message>
    <message>
        <source>%2 sends transaction %1 to block %3:</source>
        <translation>%2 спрямовує транзакт %1 у блок %3:</translation>
    </message>
    <message>
        <source>Transaction %1 enters %2, and will take the first exit that accepts it.</source>
        <translation>Транзакт %1 входить у %2 і піде в перший вихід, що його прийме.</translation>
    </message>
    <message>
        <source>%2 sends transaction %1 to block %3, which is drawn with RN%4.</source>
        <translation>%2 спрямовує транзакт %1 у блок %3, розіграний за RN%4.</translation>
    </message>
    <message>
        <source>%2 draws %4, which is &lt; %5, so transaction %1 goes to block %3.</source>
        <translation>%2: випало %4, це &lt; %5, і транзакт %1 іде в блок %3.</translation>
    </message>
    <message>
        <source>%2 draws %4, which is not &lt; %5, so transaction %1 goes to block %3.</source>
        <translation>%2: випало %4, це не &lt; %5, і транзакт %1 іде в блок %3.</translation>
    </message>
    <message>
        <source>Transaction %1 takes %3 of storage %2; units in use: %4.</source>
        <translation>Транзакт %1 займає в БКП %2 каналів: %3; усього зайнято: %4.</translation>
    </message>
    <message>
        <source>Transaction %1 returns %3 to storage %2; units in use: %4.</source>
        <translation>Транзакт %1 звільняє в БКП %2 каналів: %3; усього зайнято: %4.</translation>
    </message>
    <message>
        <source>Transaction %1 is granted %3 of the %4 units of storage %2; now free: %5.</source>
        <translation>Транзакт %1 отримує канали БКП %2: %3 з %4; тепер вільно %5.</translation>
    </message>
    <message>
        <source>Transaction %1 gives back %3 of the %4 units of storage %2; now free: %5.</source>
        <translation>Транзакт %1 звільняє канали БКП %2: %3 з %4; тепер вільно %5.</translation>
    </message>
    <message>
        <source>Transaction %1 joins queue %2, whose content is now %3.</source>
        <translation>Транзакт %1 стає в чергу %2; її довжина тепер %3.</translation>
    </message>
    <message>
        <source>Transaction %1 departs from queue %2, which it never joined; the content is now %3.</source>
        <translation>Транзакт %1 виходить із черги %2, у яку не ставав; її довжина тепер %3.</translation>
    </message>
    <message>
        <source>Transaction %1 departs from queue %2 after a wait of %4; the content is now %3.</source>
        <translation>Транзакт %1 виходить із черги %2, прочекавши %4; її довжина тепер %3.</translation>
    </message>
    <message>
        <source>It was waiting, and now returns to the CEC.</source>
        <translation>Він чекав і тепер повертається в СПП.</translation>
    </message>
    <message>
        <source>Transaction %1 sets logic switch %2.</source>
        <translation>Транзакт %1 вмикає логічний ключ %2.</translation>
    </message>
    <message>
        <source>Transaction %1 resets logic switch %2.</source>
        <translation>Транзакт %1 вимикає логічний ключ %2.</translation>
    </message>
    <message>
        <source>The priority of transaction %1 is now %2.</source>
        <translation>Пріоритет транзакта %1 тепер дорівнює %2.</translation>
    </message>
    <message>
        <source>%2 leaves %4, so transaction %1 repeats from block %3.</source>
        <translation>Після %2 залишилося %4, і транзакт %1 повторює цикл із блока %3.</translation>
    </message>
    <message>
        <source>%2 leaves %4, so transaction %1 goes straight on.</source>
        <translation>Після %2 залишилося %4, і транзакт %1 іде далі.</translation>
    </message>
    <message>
        <source>Transaction %1 enters MATCH, and its relative is waiting in block %2.</source>
        <translation>Транзакт %1 входить у MATCH, а транзакт його сімейства вже чекає в блоці %2.</translation>
    </message>
    <message>
        <source>Transaction %1 enters %2: now %4.</source>
        <translation>Транзакт %1 входить у %2: тепер %4.</translation>
    </message>
    <message>
        <source>Transaction %1 preempts facility %2.</source>
        <translation>Транзакт %1 захоплює ОКП %2.</translation>
    </message>
    <message>
        <source>Transaction %1 makes storage %2 available.</source>
        <translation>Транзакт %1 робить БКП %2 доступним.</translation>
    </message>
    <message>
        <source>Transaction %1 makes storage %2 unavailable.</source>
        <translation>Транзакт %1 робить БКП %2 недоступним.</translation>
    </message>
    <message>
        <source>Transaction %1 finds nobody to take off user chain %2.</source>
        <translation>Транзакту %1 нікого вивести зі списку користувача %2.</translation>
    </message>
    <message>
        <source>It goes to block %1.</source>
        <translation>Він іде в блок %1.</translation>
    </message>
    <message>
        <source>Transaction %1 is put on the FEC to arrive at %2 (%3 is the value of %4).</source>
        <translation>Транзакт %1 поміщено в СМП, його надходження в %2 (%3 — значення %4).</translation>
    </message>
    <message>
        <source>Transaction %1 goes to the FEC until %2 (%3 is the value of %4).</source>
        <translation>Транзакт %1 переходить у СМП до %2 (%3 — значення %4).</translation>
    </message>
    <message>
        <source>Transaction %1 leaves the CEC to wait in block %2 until a relative reaches block %3.</source>
        <translation>Транзакт %1 залишає СПП і чекає в блоці %2, доки транзакт його сімейства не надійде в блок %3.</translation>
    </message>
    <message>
        <source>Transaction %1 is the last of the relatives that block %2 gathers.</source>
        <translation>Транзакт %1 — останній із тих, кого збирає блок %2.</translation>
    </message>
    <message>
        <source>Transaction %1 leaves the CEC to wait for its relatives in block %2; still missing: %3.</source>
        <translation>Транзакт %1 залишає СПП, щоб чекати на транзакти свого сімейства в блоці %2; бракує ще %3.</translation>
    </message>
    <message>
        <source>The clock is an integer, so the fraction is dropped.</source>
        <translation>Таймер цілочисловий, тому дробову частину відкинуто.</translation>
    </message>
    <message>
        <source>Transaction %1 cannot enter %2: %3 is held by transaction %4, which has left the model.</source>
        <translation>Транзакт %1 не може увійти в %2: ОКП %3 зайнятий транзактом %4, який уже залишив модель.</translation>
    </message>
    <message>
        <source>Transaction %1 cannot enter %2: %3 is held by transaction %4, and priority %5 is not &gt; %6.</source>
        <translation>Транзакт %1 не може увійти в %2: ОКП %3 зайнятий транзактом %4, а пріоритет %5 не &gt; %6.</translation>
    </message>
    <message>
        <source>Transaction %1 cannot enter %2: %3 is preempted already, and transaction %4 holds it.</source>
        <translation>Транзакт %1 не може увійти в %2: ОКП %3 уже перерваний і зайнятий транзактом %4.</translation>
    </message>
    <message>
        <source>Transaction %1 cannot enter %2:</source>
        <translation>Транзакт %1 не може увійти в %2:</translation>
    </message>
    <message>
        <source>Transaction %1 waits on the interrupt chain of %2.</source>
        <translation>Транзакт %1 чекає у списку переривань %2.</translation>
    </message>
    <message>
        <source>What transaction %1 waits for may have changed, so it returns to the CEC and will retry block %3.</source>
        <translation>Те, на що чекає транзакт %1, могло змінитися: він повертається в СПП і повторить спробу увійти в блок %3.</translation>
    </message>
    <message>
        <source>Transaction %1 is taken off user chain %2, and returns to the CEC, bound for block %3.</source>
        <translation>Транзакт %1 виведено зі списку користувача %2 у СПП і спрямовано в блок %3.</translation>
    </message>
    <message>
        <source>Transaction %1 is assembled into its relative, and is destroyed; still missing: %2.</source>
        <translation>Транзакт %1 об’єднується з транзактом свого сімейства і знищується; бракує ще %2.</translation>
    </message>
    <message>
        <source>(The step has thousands of events, and some are left out here.)</source>
        <translation>(У цьому кроці тисячі подій, і частину з них тут пропущено.)</translation>
    </message>
    <message>
        <source>Transaction %1 stays on the CEC, and gives way to one of higher priority.</source>
        <translation>Транзакт %1 залишається в СПП і поступається транзакту з вищим пріоритетом.</translation>
    </message>
    <message>
        <source>%2 sends transaction %1 to the CEC, bound for block %3.</source>
        <translation>%2 переводить транзакт %1 у СПП і спрямовує в блок %3.</translation>
    </message>
    <message>
        <source>Transaction %1 goes before %2, because its priority is higher: %3 &gt; %4.</source>
        <translation>Транзакт %1 іде раніше за транзакт %2, бо його пріоритет вищий: %3 &gt; %4.</translation>
    </message>
    <message>
        <source>What transactions %1 wait for may have changed, so they return to the CEC and will retry.</source>
        <translation>Те, на що чекають транзакти %1, могло змінитися: вони повертаються в СПП і повторять спробу.</translation>
    </message>
    <message>
        <source>So does transaction %1, for the same reason.</source>
        <translation>З тієї самої причини залишається і транзакт %1.</translation>
    </message>
    <message>
        <source>So do transactions %1, for the same reason.</source>
        <translation>З тієї самої причини залишаються і транзакти %1.</translation>
    </message>
    <message>
        <source>TRANSFER tries its next exit.</source>
        <translation>TRANSFER пробує наступний вихід.</translation>
    </message>
</context>
<context>
    <name>stop</name>
    <message>
        <source>The clock is at 0 and both chains are empty. The input phase comes first.</source>
        <translation>На таймері 0, обидва списки порожні. Першою йде фаза введення.</translation>
    </message>
    <message>
        <source>Paused before a calculation that was taking long. Going on begins it again.</source>
        <translation>Пауза перед обчисленням, що затяглося. У разі продовження воно почнеться знову.</translation>
    </message>
    <message>
        <source>The model is waiting for a START command.</source>
        <translation>Модель чекає на команду START.</translation>
    </message>
    <message>
        <source>A command has halted the run at %1.</source>
        <translation>Команда зупинила прогін у момент %1.</translation>
    </message>
    <message>
        <source>The simulation is over at %1.</source>
        <translation>Моделювання закінчено в момент %1.</translation>
    </message>
    <message>
        <source>Abnormal stop at %1.</source>
        <translation>Аварійна зупинка в момент %1.</translation>
    </message>
    <message>
        <source>Abnormal stop at %1, with transaction %2 at block %3.</source>
        <translation>Аварійна зупинка в момент %1: транзакт %2, блок %3.</translation>
    </message>
    <message>
        <source>The run stopped at clock %1, with transaction %2 at block %3.</source>
        <translation>Прогін зупинено в момент %1: транзакт %2, блок %3.</translation>
    </message>
    <message>
        <source>The run stopped at clock %1.</source>
        <translation>Прогін зупинено в момент %1.</translation>
    </message>
    <message>
        <source>The search was cancelled.</source>
        <translation>Пошук скасовано.</translation>
    </message>
</context>
<context>
    <name>storage-request</name>
    <message>
        <source>ENTER asks for %1 units of storage %2, whose capacity is only %3.
Lower operand B of ENTER, or raise the capacity in STORAGE.</source>
        <translation>ENTER запитує у БКП %2 одиниць: %1, а його ємність — лише %3.
Зменште операнд B блока ENTER або збільште ємність у STORAGE.</translation>
    </message>
</context>
<context>
    <name>storage-return</name>
    <message>
        <source>%1 units are returned to storage %2, but only %3 are in use.
Check that each LEAVE follows an ENTER of the same storage and amount.</source>
        <translation>БКП %2 повертають одиниць: %1, а зайнято лише %3.
Перевірте, що кожному LEAVE передує ENTER із тим самим БКП і кількістю.</translation>
    </message>
</context>
<context>
    <name>stray-points</name>
    <message>
        <source>this line starts like the points of a function, but no FUNCTION stands before it</source>
        <translation>рядок починається як точки функції, але перед ним немає FUNCTION</translation>
    </message>
</context>
<context>
    <name>stream-not-open</name>
    <message>
        <source>Data stream %1 is not open, so nothing is read from it or written to it.
Put an OPEN with this stream&apos;s number before this block.</source>
        <translation>Потік даних %1 не відкрито, тому з нього нічого не читається і в нього нічого не пишеться.
Поставте перед цим блоком OPEN з номером цього потоку.</translation>
    </message>
</context>
<context>
    <name>streams-overlap</name>
    <message>
        <source>Streams %1 and %2 gave the same random numbers, which can bias the results. In GPSS/H, RMULT gives positions in one sequence: these are %3 apart, and stream %1 drew %4 numbers.
Place the streams further apart than that, as in RMULT 10000000,20000000.</source>
        <translation>Потоки %1 і %2 видали ті самі випадкові числа, що може спотворити результати. У GPSS/H RMULT задає позиції в одній послідовності: відстань між ними — %3, а з потоку %1 узято чисел: %4.
Рознесіть потоки далі, наприклад: RMULT 10000000,20000000.</translation>
    </message>
</context>
<context>
    <name>string-too-long</name>
    <message>
        <source>A string would be longer than the limit of %1 bytes.</source>
        <translation>Рядок перевищив би межу довжини в байтах: %1.</translation>
    </message>
</context>
<context>
    <name>surface-data</name>
    <message>
        <source>RSM_FitSurfaceToData cannot use the values in the matrix %1.
Give each factor two different levels, and make the runs before fitting a surface.</source>
        <translation>RSM_FitSurfaceToData не може використати значення матриці %1.
Задайте кожному фактору два різні рівні та виконайте прогони до побудови поверхні.</translation>
    </message>
    <message>
        <source>The fifth argument of RSM_FitSurfaceToData is %1.
Write 1 for a maximum, or -1 for a minimum.</source>
        <translation>П’ятий аргумент RSM_FitSurfaceToData дорівнює %1.
Напишіть 1 для максимуму або -1 для мінімуму.</translation>
    </message>
</context>
<context>
    <name>surface-shape</name>
    <message>
        <source>RSM_FitSurfaceToData needs the matrix %1 to be %2 by %3.
Change its MATRIX statement.</source>
        <translation>Для RSM_FitSurfaceToData матриця %1 повинна мати розмір %2 на %3.
Змініть її оператор MATRIX.</translation>
    </message>
</context>
<context>
    <name>switched-signs</name>
    <message>
        <source>this is written for GPSS World&apos;s setting “Switch * and #”, which is left out
Write # to multiply, as in (2#P1), and * to address indirectly, as in Q*1.</source>
        <translation>це написано для налаштування GPSS World «Switch * and #», яке не підтримується
Для множення пишіть #, наприклад (2#P1), а для непрямої адресації — *, наприклад Q*1.</translation>
    </message>
</context>
<context>
    <name>table-without-argument</name>
    <message>
        <source>Table %1 has no argument that TABULATE could record.</source>
        <translation>Таблиця %1 не має аргументу, який міг би записати TABULATE.</translation>
    </message>
</context>
<context>
    <name>threshold-pair</name>
    <message>
        <source>Each threshold of INTEGRATE needs both a value and a block.
Write both operands, or leave both out.</source>
        <translation>Для кожного порога INTEGRATE потрібні і значення, і блок.
Вкажіть обидва операнди або пропустіть обидва.</translation>
    </message>
</context>
<context>
    <name>title-row</name>
    <message>
        <source>%1, line %2: &quot;%3&quot; is not a number, so the line is skipped as a title row.
Delete the title from the file.</source>
        <translation>%1, рядок %2: «%3» — не число, тому рядок пропущено як заголовок.
Видаліть заголовок із файлу.</translation>
    </message>
</context>
<context>
    <name>too-deep</name>
    <message>
        <source>Variables, functions or procedures refer to one another too deeply: the limit is %1 levels.
Look for one that refers to itself.</source>
        <translation>Змінні, функції чи процедури посилаються одна на одну надто глибоко: межа вкладеності — %1.
Пошукайте ту, що посилається на себе.</translation>
    </message>
</context>
<context>
    <name>too-large</name>
    <message>
        <source>%1 is too large to be a count, an index or the number of an entity.</source>
        <translation>%1 завелике для кількості, індексу чи номера об’єкта.</translation>
    </message>
</context>
<context>
    <name>too-many-entities</name>
    <message>
        <source>The model has passed the limit of %1 entities of the kind %2.</source>
        <translation>Модель перевищила межу кількості об’єктів виду %2: %1.</translation>
    </message>
</context>
<context>
    <name>too-many-jobs</name>
    <message>
        <source>A file may hold at most %1 jobs.</source>
        <translation>Завдань у файлі може бути не більше ніж %1.</translation>
    </message>
</context>
<context>
    <name>too-many-reports</name>
    <message>
        <source>The window keeps %1 reports of this run, and then only the one before each stop.
The command &quot;gpss run&quot; prints them all.</source>
        <translation>Вікно зберігає перші звіти цього прогону (%1), а далі — лише останній перед кожною зупинкою.
Команда «gpss run» друкує їх усі.</translation>
    </message>
    <message>
        <source>%1 holds more than the limit of %2 reports.
Put the ones that you need in a file of their own.</source>
        <translation>У %1 звітів більше за межу (%2).
Помістіть потрібні в окремий файл.</translation>
    </message>
</context>
<context>
    <name>too-many-transactions</name>
    <message>
        <source>There would be more than %1 transactions, the limit XAC. %2 of them are in block %3.
The model is probably overloaded: keep the arrival rate at or below 0.95 of the service rate. If it needs so many, put this line at its top: REALLOCATE XAC,%4</source>
        <translation>Транзактів стало б більше ніж %1 (межа XAC). Із них %2 — у блоці %3.
Імовірно, модель перевантажена: інтенсивність надходження не повинна перевищувати 0,95 інтенсивності обслуговування. Якщо стільки транзактів потрібно, додайте на початок рядок: REALLOCATE XAC,%4</translation>
    </message>
    <message>
        <source>There would be more than %1 transactions, which is the limit. %2 of them are in block %3.
The model is probably overloaded: keep the arrival rate at or below 0.95 of the service rate.</source>
        <translation>Транзактів стало б більше ніж %1, а це межа. Із них %2 — у блоці %3.
Імовірно, модель перевантажена: інтенсивність надходження не повинна перевищувати 0,95 інтенсивності обслуговування.</translation>
    </message>
</context>
<context>
    <name>typed-generate</name>
    <message>
        <source>GENERATE cannot be typed as a command.
To create a transaction, type SPLIT instead.</source>
        <translation>GENERATE не можна ввести як команду.
Щоб створити транзакт, введіть SPLIT.</translation>
    </message>
</context>
<context>
    <name>unclosed-comment</name>
    <message>
        <source>this comment is never closed
End it with */.</source>
        <translation>цей коментар не закрито
Завершіть його знаками */.</translation>
    </message>
</context>
<context>
    <name>unclosed-string</name>
    <message>
        <source>this string is never closed
End it with %1 on the same line.</source>
        <translation>цей рядок не закрито
Поставте %1 до кінця рядка файлу.</translation>
    </message>
</context>
<context>
    <name>undeclared</name>
    <message>
        <source>%1 is not declared.
Declare it first with INTEGER or REAL.</source>
        <translation>Змінну %1 не оголошено.
Спочатку оголосіть її в INTEGER або REAL.</translation>
    </message>
    <message>
        <source>%1 is not declared as an array.</source>
        <translation>Змінну %1 не оголошено як масив.</translation>
    </message>
</context>
<context>
    <name>undefined-entity</name>
    <message>
        <source>no %2 statement defines %1
Add a line “%1 %2 …” before START.</source>
        <translation>%1 не описано командою %2
Додайте рядок «%1 %2 …» перед START.</translation>
    </message>
    <message>
        <source>no %2 statement defines %1
Did you mean %3?</source>
        <translation>%1 не описано командою %2
Можливо, малося на увазі %3?</translation>
    </message>
    <message>
        <source>%1 %2 is not defined.</source>
        <translation>Немає визначення %1 %2.</translation>
    </message>
    <message>
        <source>%1 %2 is not defined.
Define it with a line such as &quot;%2 %1 …&quot; above START.</source>
        <translation>Немає визначення %1 %2.
Додайте вище за START рядок на зразок «%2 %1 …».</translation>
    </message>
</context>
<context>
    <name>undefined-label</name>
    <message>
        <source>the label %1 is not defined
Write it in front of the block that is meant.</source>
        <translation>мітку %1 не визначено
Напишіть її перед потрібним блоком.</translation>
    </message>
    <message>
        <source>the label %1 is not defined
Did you mean %2?</source>
        <translation>мітку %1 не визначено
Можливо, малася на увазі %2?</translation>
    </message>
</context>
<context>
    <name>unexpected-text</name>
    <message>
        <source>“%1” cannot stand here</source>
        <translation>«%1» не може тут стояти</translation>
    </message>
    <message>
        <source>“%1” was expected here, not “%2”</source>
        <translation>тут очікувалося «%1», а не «%2»</translation>
    </message>
</context>
<context>
    <name>unit</name>
    <message>
        <source>share of time</source>
        <translation>частка часу</translation>
    </message>
    <message>
        <source>time units</source>
        <translation>од. часу</translation>
    </message>
    <message>
        <source>transactions</source>
        <translation>транзакти</translation>
    </message>
    <message>
        <source>entries</source>
        <translation>входи</translation>
    </message>
    <message>
        <source>storage units</source>
        <translation>канали</translation>
    </message>
</context>
<context>
    <name>unknown-attribute</name>
    <message>
        <source>%1 is not a class of attributes
Only a class such as Q, X or FN can stand before $.</source>
        <translation>%1 — не клас СЧА
Перед $ може стояти лише клас, наприклад Q, X або FN.</translation>
    </message>
</context>
<context>
    <name>unknown-directive</name>
    <message>
        <source>;@%1 is not a directive, and has no effect
The directives are: %2.</source>
        <translation>;@%1 — не директива й ні на що не впливає
Директиви: %2.</translation>
    </message>
</context>
<context>
    <name>unknown-encoding</name>
    <message>
        <source>There is no encoding called %1.
Common ones are UTF-8, windows-1251, KOI8-R and CP866.</source>
        <translation>Кодування з назвою %1 немає.
Найчастіше трапляються UTF-8, windows-1251, KOI8-R і CP866.</translation>
    </message>
</context>
<context>
    <name>unknown-name</name>
    <message>
        <source>%1 is not defined.</source>
        <translation>Ім’я %1 не визначено.</translation>
    </message>
    <message>
        <source>%1 is not defined.
Did you mean %2?</source>
        <translation>Ім’я %1 не визначено.
Можливо, малося на увазі %2?</translation>
    </message>
</context>
<context>
    <name>unknown-verb</name>
    <message>
        <source>%1 is not a block or a command
Did you mean %2?</source>
        <translation>%1 — не блок і не команда
Можливо, %2?</translation>
    </message>
    <message>
        <source>%1 is not a block or a command
If this line is a comment, start it with ;.</source>
        <translation>%1 — не блок і не команда
Якщо цей рядок — коментар, почніть його з ;.</translation>
    </message>
</context>
<context>
    <name>unmatched</name>
    <message>
        <source>%1 has no partner: each DO needs an ENDDO, and each IF an ENDIF.</source>
        <translation>%1 не має пари: кожному DO потрібен ENDDO, а кожному IF — ENDIF.</translation>
    </message>
</context>
<context>
    <name>unreachable</name>
    <message>
        <source>this %1 is unreachable: no transaction can ever reach it
Send transactions to it, for example with TRANSFER, or remove it.</source>
        <translation>цей блок %1 недосяжний: жоден транзакт до нього не дійде
Спрямуйте до нього транзакти, наприклад блоком TRANSFER, або вилучіть його.</translation>
    </message>
    <message>
        <source>this %1 is unreachable: no transaction is ever sent to the label %2
Send transactions to it, for example with TRANSFER, or remove it.</source>
        <translation>цей блок %1 недосяжний: жоден транзакт не спрямовується до мітки %2
Спрямуйте до нього транзакти, наприклад блоком TRANSFER, або вилучіть його.</translation>
    </message>
</context>
<context>
    <name>unreadable-file</name>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>Не вдається прочитати %1: %2.</translation>
    </message>
</context>
<context>
    <name>unset-parameter</name>
    <message>
        <source>no block gives parameter %1 a value
Set it with ASSIGN first.</source>
        <translation>жоден блок не задає параметр %1
Спершу задайте його блоком ASSIGN.</translation>
    </message>
    <message>
        <source>no block gives parameter %1 a value
Did you mean %2?</source>
        <translation>жоден блок не задає параметр %1
Можливо, мався на увазі %2?</translation>
    </message>
</context>
<context>
    <name>unspecified</name>
    <message>
        <source>%1 is read while its value is UNSPECIFIED.</source>
        <translation>%1 читається, поки його значення — UNSPECIFIED.</translation>
    </message>
</context>
<context>
    <name>unused-numbers</name>
    <message>
        <source>%1, line %2: the model takes no value after number %3, but the line has more.
Read them too, with Word or a longer list, or remove them from the file.</source>
        <translation>%1, рядок %2: модель не бере значень після %3-го, а в рядку їх більше.
Прочитайте і їх за допомогою Word або довшого списку чи видаліть їх із файлу.</translation>
    </message>
</context>
<context>
    <name>variable-kind</name>
    <message>
        <source>%1 is defined by %2, so it is read as %3.</source>
        <translation>Змінну %1 визначено через %2, тому вона читається як %3.</translation>
    </message>
</context>
<context>
    <name>wait</name>
    <message>
        <source>%1 = %2</source>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>family %1, awaits a relative at %2</source>
        <translation>сімейство %1, чекає на родича в %2</translation>
    </message>
    <message>
        <source>family %1, relatives missing: %2</source>
        <translation>сімейство %1, бракує транзактів: %2</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>заблокований</translation>
    </message>
    <message>
        <source>awaits %1, units wanted: %2</source>
        <translation>чекає на %1, потрібно каналів: %2</translation>
    </message>
    <message>
        <source>awaits %1</source>
        <translation>чекає %1</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>лишилося %1</translation>
    </message>
    <message>
        <source>stopped before block %1</source>
        <translation>зупинений перед блоком %1</translation>
    </message>
    <message>
        <source>units wanted: %1</source>
        <translation>потрібно каналів: %1</translation>
    </message>
    <message>
        <source>also on the interrupt chain of %1</source>
        <translation>також у списку переривань %1</translation>
    </message>
    <message>
        <source>also on the retry chain of %1</source>
        <translation>також у списку повторних спроб %1</translation>
    </message>
</context>
<context>
    <name>watch</name>
    <message>
        <source>The value is not a number.</source>
        <translation>Значення не є числом.</translation>
    </message>
    <message>
        <source>This is not an expression.</source>
        <translation>Це не вираз.</translation>
    </message>
</context>
<context>
    <name>which-experiment</name>
    <message>
        <source>CONDUCT must name the experiment, unless there is exactly one.</source>
        <translation>У CONDUCT треба назвати експеримент, якщо він не єдиний.</translation>
    </message>
</context>
<context>
    <name>wrong-pair</name>
    <message>
        <source>%1 is taken by %2, which %3 does not undo
Write %4 here.</source>
        <translation>%1 займають блоком %2, а %3 йому не пара
Напишіть тут %4.</translation>
    </message>
</context>
</TS>
