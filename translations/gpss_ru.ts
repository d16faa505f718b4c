<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>BlockText</name>
    <message>
        <source>A label is one word that starts with a letter.</source>
        <translation>Метка — одно слово, которое начинается с буквы.</translation>
    </message>
    <message>
        <source>A blank or a semicolon ends the operands here.</source>
        <translation>Пробел или точка с запятой здесь завершают операнды.</translation>
    </message>
</context>
<context>
    <name>BoxSetter</name>
    <message>
        <source>empty</source>
        <translation>пусто</translation>
    </message>
</context>
<context>
    <name>BreakpointDialog</name>
    <message>
        <source>The breakpoint is &amp;on</source>
        <translation>Точка останова &amp;включена</translation>
    </message>
    <message>
        <source>Breakpoint on Line %1</source>
        <translation>Точка останова в строке %1</translation>
    </message>
    <message>
        <source>Breakpoint</source>
        <translation>Точка останова</translation>
    </message>
    <message>
        <source>Always. Or type one, such as Q$Line &gt; 5</source>
        <translation>Всегда. Или введите, например, Q$Line &gt; 5</translation>
    </message>
    <message>
        <source>A hit counts only if the condition is true. Hits are counted from the beginning of the run.</source>
        <translation>Срабатывание засчитывается, только если условие истинно. Счёт идёт с начала прогона.</translation>
    </message>
    <message>
        <source>&amp;Condition:</source>
        <translation>&amp;Условие:</translation>
    </message>
    <message>
        <source>Stop from &amp;hit number:</source>
        <translation>Начиная со &amp;срабатывания:</translation>
    </message>
</context>
<context>
    <name>ChainBoxes</name>
    <message>
        <source>awaits %1</source>
        <translation>ждёт %1</translation>
    </message>
    <message>
        <source>tie</source>
        <translation>узел</translation>
    </message>
    <message>
        <source>new</source>
        <translation>новый</translation>
    </message>
    <message>
        <source>from FEC</source>
        <translation>из СБС</translation>
    </message>
    <message>
        <source>from CEC</source>
        <translation>из СТС</translation>
    </message>
    <message>
        <source>resumed</source>
        <translation>возобновлён</translation>
    </message>
    <message>
        <source>woken</source>
        <translation>разблокирован</translation>
    </message>
    <message>
        <source>Block %1</source>
        <translation>Блок %1</translation>
    </message>
    <message>
        <source>%1, unavailable</source>
        <translation>%1, недоступно</translation>
    </message>
    <message>
        <source>Facility %1, free</source>
        <translation>ОКУ %1 свободно</translation>
    </message>
    <message>
        <source>Facility %1, held by %2</source>
        <translation>ОКУ %1, владелец %2</translation>
    </message>
    <message>
        <source>Storage %1, %2 of %3 free</source>
        <translation>МКУ %1, свободно %2 из %3</translation>
    </message>
    <message>
        <source>CEC</source>
        <translation>СТС</translation>
    </message>
    <message>
        <source>Current events chain (CEC)</source>
        <translation>Список текущих событий (СТС)</translation>
    </message>
    <message>
        <source>FEC</source>
        <translation>СБС</translation>
    </message>
    <message>
        <source>Future events chain (FEC)</source>
        <translation>Список будущих событий (СБС)</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1, по %2</translation>
    </message>
    <message>
        <source>by priority</source>
        <translation>по приоритету</translation>
    </message>
    <message>
        <source>by time</source>
        <translation>по времени</translation>
    </message>
    <message>
        <source>earliest first</source>
        <translation>по порядку прихода</translation>
    </message>
    <message>
        <source>latest first</source>
        <translation>последний — первым</translation>
    </message>
    <message>
        <source>by family</source>
        <translation>по семействам</translation>
    </message>
    <message>
        <source>Further chains: %1. Transactions on them: %2.</source>
        <translation>Ещё списков: %1. Транзактов в них: %2.</translation>
    </message>
    <message>
        <source>%1: place %2 of %3</source>
        <translation>%1: место %2 из %3</translation>
    </message>
    <message>
        <source>active transaction</source>
        <translation>активный транзакт</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>№</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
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
        <translation>Приоритет</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Next block</source>
        <translation>Следующий блок</translation>
    </message>
</context>
<context>
    <name>ChartCut</name>
    <message>
        <source>Best point: %1</source>
        <translation>Лучшая точка: %1</translation>
    </message>
    <message>
        <source>Nearest point: %1</source>
        <translation>Ближайшая точка: %1</translation>
    </message>
    <message>
        <source>Highest point: %1</source>
        <translation>Максимум: %1</translation>
    </message>
    <message>
        <source>Lowest point: %1</source>
        <translation>Минимум: %1</translation>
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
        <translation>Нижняя граница</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Верхняя граница</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Runs, traces, checks and formats GPSS models.</source>
        <translation>Выполняет, трассирует, проверяет и форматирует модели GPSS.</translation>
    </message>
    <message>
        <source>The dialect, instead of the one that the model suggests</source>
        <translation>Диалект вместо того, который определён по модели</translation>
    </message>
    <message>
        <source>The encoding of plain text with no byte order mark, such as windows-1251</source>
        <translation>Кодировка текста без метки порядка байтов, например windows-1251</translation>
    </message>
    <message>
        <source>Let the model use the files under this folder too</source>
        <translation>Разрешить модели файлы и из этой папки</translation>
    </message>
    <message>
        <source>The model&apos;s file</source>
        <translation>Файл модели</translation>
    </message>
    <message>
        <source>The scheduler, instead of the dialect&apos;s</source>
        <translation>Планировщик вместо принятого в диалекте</translation>
    </message>
    <message>
        <source>A command to perform after the model&apos;s own</source>
        <translation>Команда, выполняемая после команд модели</translation>
    </message>
    <message>
        <source>Stop abnormally after this many block entries</source>
        <translation>Аварийно остановиться после стольких входов в блоки</translation>
    </message>
    <message>
        <source>The limit on live transactions</source>
        <translation>Предел числа одновременно существующих транзактов</translation>
    </message>
    <message>
        <source>Run a model and print its reports</source>
        <translation>Выполнить модель и вывести её отчёты</translation>
    </message>
    <message>
        <source>The format of the output</source>
        <translation>Формат вывода</translation>
    </message>
    <message>
        <source>Print the chains after each phase</source>
        <translation>Вывести списки событий после каждой фазы</translation>
    </message>
    <message>
        <source>Stop after this many rows</source>
        <translation>Остановиться после стольких строк</translation>
    </message>
    <message>
        <source>Translate models, and print errors and warnings</source>
        <translation>Оттранслировать модели и вывести ошибки и предупреждения</translation>
    </message>
    <message>
        <source>Print a model in aligned columns</source>
        <translation>Вывести модель с выровненными столбцами</translation>
    </message>
    <message>
        <source>Replace the file instead of printing</source>
        <translation>Заменить файл вместо вывода</translation>
    </message>
    <message>
        <source>Compare two points, replication by replication</source>
        <translation>Сравнить две точки попарно, по повторениям</translation>
    </message>
    <message>
        <source>Find the smallest value of the factor that keeps the measure under this limit</source>
        <translation>Найти наименьшее значение фактора, при котором показатель ниже этого предела</translation>
    </message>
    <message>
        <source>Print every replication</source>
        <translation>Вывести каждое повторение</translation>
    </message>
    <message>
        <source>Vary a model, replicate it, and print confidence intervals</source>
        <translation>Варьировать модель, повторять прогоны и вывести доверительные интервалы</translation>
    </message>
    <message>
        <source>A factor and its values: NAME=1,2,5 or NAME=1:10</source>
        <translation>Фактор и его значения: NAME=1,2,5 или NAME=1:10</translation>
    </message>
    <message>
        <source>An expression to measure at the end of each run</source>
        <translation>Выражение, измеряемое в конце каждого прогона</translation>
    </message>
    <message>
        <source>Runs at each point</source>
        <translation>Число прогонов в каждой точке</translation>
    </message>
    <message>
        <source>The most runs at a point, with --precision</source>
        <translation>Наибольшее число прогонов в точке при --precision</translation>
    </message>
    <message>
        <source>Reset the statistics at this time</source>
        <translation>Сбросить статистику в этот момент</translation>
    </message>
    <message>
        <source>Run only part I of N, written I/N, for merge to join</source>
        <translation>Выполнить только часть I из N (пишется I/N), чтобы затем объединить через merge</translation>
    </message>
    <message>
        <source>Write the experiment to this file, and run nothing</source>
        <translation>Записать эксперимент в этот файл, ничего не выполняя</translation>
    </message>
    <message>
        <source>Print Welch&apos;s plot, and suggest a warm-up time</source>
        <translation>Вывести график Уэлча и предложить длину переходного периода</translation>
    </message>
    <message>
        <source>Join the outputs of a sweep&apos;s shards</source>
        <translation>Объединить результаты частей эксперимента</translation>
    </message>
    <message>
        <source>The output of a shard</source>
        <translation>Результат одной части</translation>
    </message>
    <message>
        <source>Replicate until each half-width is within this percentage of its mean</source>
        <translation>Повторять, пока полуширина каждого интервала не станет меньше этого процента от среднего</translation>
    </message>
    <message>
        <source>The seed of the first replication</source>
        <translation>Начальное значение генератора для первого прогона</translation>
    </message>
    <message>
        <source>The random number generator; world keeps GPSS World&apos;s own seeds</source>
        <translation>Генератор случайных чисел; world сохраняет начальные значения самой GPSS World</translation>
    </message>
    <message>
        <source>The computer has no more memory, so the command has stopped.</source>
        <translation>У компьютера не осталось памяти, поэтому команда остановлена.</translation>
    </message>
    <message>
        <source>%1 is not a number. Write it as in 10 or 99.5.</source>
        <translation>%1 — не число. Пишите, например, 10 или 99.5.</translation>
    </message>
    <message>
        <source>The limit on block entries at one instant; the limit on work is raised in proportion</source>
        <translation>Предел входов в блоки за один момент времени; с ним растёт и предел вычислений</translation>
    </message>
    <message>
        <source>The confidence level of the intervals, in per cent</source>
        <translation>Доверительная вероятность в процентах</translation>
    </message>
    <message>
        <source>How many runs are made at a time; by default, one for each core</source>
        <translation>Число одновременных прогонов; по умолчанию по одному на ядро</translation>
    </message>
    <message>
        <source>Add a column of the other chains to the CSV</source>
        <translation>Добавить в CSV столбец других списков</translation>
    </message>
    <message>
        <source>Run a model, and print its queueing network as JSON</source>
        <translation>Выполнить модель и вывести её Q-схему в формате JSON</translation>
    </message>
    <message>
        <source>Run as if this value were written in the model: NAME=VALUE</source>
        <translation>Выполнить так, как если бы это значение было записано в модели: ИМЯ=ЗНАЧЕНИЕ</translation>
    </message>
    <message>
        <source>Compare the run with this report of GPSS World, instead of printing it</source>
        <translation>Не печатать отчёт, а сравнить прогон с этим отчётом GPSS World</translation>
    </message>
    <message>
        <source>Also warn of all that GPSS World would refuse</source>
        <translation>Предупреждать и обо всём, что не примет GPSS World</translation>
    </message>
    <message>
        <source>Write a model as GPSS World&apos;s file, or as plain text</source>
        <translation>Записать модель как файл GPSS World или как обычный текст</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>Файл, в который записать</translation>
    </message>
    <message>
        <source>The kind of file to write</source>
        <translation>Вид записываемого файла</translation>
    </message>
    <message>
        <source>The encoding of the plain text that is written; UTF-8 by default</source>
        <translation>Кодировка записываемого текста; по умолчанию UTF-8</translation>
    </message>
    <message>
        <source>Print the factors&apos; effects and an analysis of variance</source>
        <translation>Вывести эффекты факторов и дисперсионный анализ</translation>
    </message>
    <message>
        <source>Print a row for each point and a column for each measure</source>
        <translation>Вывести по строке на точку и по столбцу на показатель</translation>
    </message>
    <message>
        <source>Search for the point where this expression is least</source>
        <translation>Искать точку, в которой это выражение наименьшее</translation>
    </message>
    <message>
        <source>Search for the point where this expression is greatest</source>
        <translation>Искать точку, в которой это выражение наибольшее</translation>
    </message>
    <message>
        <source>A limit that the best point must meet: EXPR&lt;=X</source>
        <translation>Ограничение, которому должна удовлетворять лучшая точка: EXPR&lt;=X</translation>
    </message>
    <message>
        <source>The most runs that the search may make</source>
        <translation>Наибольшее число прогонов, которое может сделать поиск</translation>
    </message>
    <message>
        <source>full, or fraction:N for a two-level design halved N times</source>
        <translation>full или fraction:N — двухуровневый план, сокращённый вдвое N раз</translation>
    </message>
    <message>
        <source>Take the points from this CSV file</source>
        <translation>Взять точки из этого файла CSV</translation>
    </message>
    <message>
        <source>Reset the statistics after this many of START&apos;s terminations</source>
        <translation>Сбросить статистику, когда счётчик завершений уменьшится на это число</translation>
    </message>
    <message>
        <source>The file of a model, or of a lesson (.md)</source>
        <translation>Файл модели или урока (.md)</translation>
    </message>
</context>
<context>
    <name>CyclePicture</name>
    <message>
        <source>waits for</source>
        <translation>ждёт</translation>
    </message>
    <message>
        <source>held by</source>
        <translation>занято</translation>
    </message>
</context>
<context>
    <name>EntityOutline</name>
    <message>
        <source>Facilities</source>
        <translation>Одноканальные устройства</translation>
    </message>
    <message>
        <source>Storages</source>
        <translation>Многоканальные устройства</translation>
    </message>
    <message>
        <source>Queues</source>
        <translation>Очереди</translation>
    </message>
    <message>
        <source>User chains</source>
        <translation>Списки пользователя</translation>
    </message>
    <message>
        <source>Logic switches</source>
        <translation>Логические ключи</translation>
    </message>
    <message>
        <source>Savevalues</source>
        <translation>Сохраняемые величины</translation>
    </message>
    <message>
        <source>Matrices</source>
        <translation>Матрицы</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Таблицы</translation>
    </message>
    <message>
        <source>Transaction groups</source>
        <translation>Группы транзактов</translation>
    </message>
    <message>
        <source>Numeric groups</source>
        <translation>Числовые группы</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Модель</translation>
    </message>
    <message>
        <source>transactions: %1</source>
        <translation>транзактов: %1</translation>
    </message>
    <message>
        <source>termination count %1</source>
        <translation>счётчик завершений %1</translation>
    </message>
    <message>
        <source>unavailable</source>
        <translation>нет доступа</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>и ещё %1</translation>
    </message>
    <message>
        <source>held by transaction %1</source>
        <translation>занят транзактом %1</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>свободен</translation>
    </message>
    <message>
        <source>entries %1, utilisation %2, mean time %3</source>
        <translation>входов %1, загрузка %2, среднее время %3</translation>
    </message>
    <message>
        <source>%1 of %2 in use</source>
        <translation>занято %1 из %2</translation>
    </message>
    <message>
        <source>entries %1, utilisation %2, mean content %3</source>
        <translation>входов %1, загрузка %2, среднее содержимое %3</translation>
    </message>
    <message>
        <source>length %1</source>
        <translation>длина %1</translation>
    </message>
    <message>
        <source>entries %1, longest %2, mean length %3, mean time %4</source>
        <translation>входов %1, наибольшая длина %2, средняя длина %3, среднее время %4</translation>
    </message>
    <message>
        <source>set</source>
        <translation>включён</translation>
    </message>
    <message>
        <source>reset</source>
        <translation>выключен</translation>
    </message>
    <message>
        <source>members: %1</source>
        <translation>членов: %1</translation>
    </message>
    <message>
        <source>entries %1</source>
        <translation>входов %1</translation>
    </message>
    <message>
        <source>mean %1, standard deviation %2</source>
        <translation>среднее %1, стандартное отклонение %2</translation>
    </message>
    <message>
        <source>elements other than 0: %1</source>
        <translation>ненулевых элементов: %1</translation>
    </message>
    <message>
        <source>Blocks that are awaited</source>
        <translation>Блоки с ожидающими</translation>
    </message>
    <message>
        <source>transaction %1</source>
        <translation>транзакт %1</translation>
    </message>
    <message>
        <source>priority %1</source>
        <translation>приоритет %1</translation>
    </message>
    <message>
        <source>next block: %1</source>
        <translation>следующий блок: %1</translation>
    </message>
    <message>
        <source>blocked on the CEC</source>
        <translation>заблокированы в СТС</translation>
    </message>
    <message>
        <source>among its first %1</source>
        <translation>среди первых %1 в нём</translation>
    </message>
    <message>
        <source>Ampervariables</source>
        <translation>Амперпеременные</translation>
    </message>
    <message>
        <source>Named values</source>
        <translation>Именованные величины</translation>
    </message>
</context>
<context>
    <name>Examiner</name>
    <message>
        <source>The clock stays at %1: it never moves during a scan.</source>
        <translation>На таймере остаётся %1: в фазе просмотра он стоит.</translation>
    </message>
    <message>
        <source>The clock stays at %1: the run has stopped abnormally.</source>
        <translation>На таймере остаётся %1: произошёл аварийный останов.</translation>
    </message>
    <message>
        <source>The clock goes to %1, the time at the head of the FEC.</source>
        <translation>Таймер переводится на %1 — время первого транзакта СБС.</translation>
    </message>
    <message>
        <source>Transaction %1 takes %2 from it, so it waits to get the facility back.</source>
        <translation>Транзакт %1 отбирает у него %2, и он ждёт возврата ОКУ.</translation>
    </message>
    <message>
        <source>Block %1 refuses it, because transaction %2 holds %3.</source>
        <translation>Блок %1 не впускает его: транзакт %2 занимает %3.</translation>
    </message>
    <message>
        <source>Block %1 refuses it.</source>
        <translation>Блок %1 не впускает его.</translation>
    </message>
    <message>
        <source>It stays in block %1, on the CEC.</source>
        <translation>Он остаётся в блоке %1, в СТС.</translation>
    </message>
    <message>
        <source>The transaction stays on the FEC, because its time, %1, has not come.</source>
        <translation>Он остаётся в СБС и не движется: его время, %1, ещё не наступило.</translation>
    </message>
    <message>
        <source>The transaction&apos;s time has come, so it passes to the CEC. It enters no block until the scan.</source>
        <translation>Его время наступило, и он переходит в СТС. До фазы просмотра он не входит ни в один блок.</translation>
    </message>
    <message>
        <source>The transaction is on the CEC. A clock update moves no transaction from block to block.</source>
        <translation>Он в СТС. При коррекции таймера никто не переходит из блока в блок.</translation>
    </message>
    <message>
        <source>The transaction stays on its chain, because nothing has freed it.</source>
        <translation>Он остаётся в своём списке: ничто его не освободило.</translation>
    </message>
    <message>
        <source>The transaction stays on the CEC, because the run ended before it could go further.</source>
        <translation>Он остаётся в СТС: прогон закончился раньше, чем он смог пройти дальше.</translation>
    </message>
    <message>
        <source>The transaction stays on the CEC, because what it waits for has not changed.</source>
        <translation>Он остаётся в СТС: то, чего он ждёт, не изменилось.</translation>
    </message>
    <message>
        <source>Nothing stops the transaction before block %1, which destroys it.</source>
        <translation>Ничто не задерживает его до блока %1, который его уничтожает.</translation>
    </message>
    <message>
        <source>Block %1 delays the transaction by %2, so it waits on the FEC until %3.</source>
        <translation>Блок %1 задерживает его на %2, поэтому он ждёт в СБС до %3.</translation>
    </message>
    <message>
        <source>Chance decided its time, %1, so that is not marked.</source>
        <translation>Его время, %1, решил случай, поэтому оно не оценивается.</translation>
    </message>
    <message>
        <source>The chain and the block are right, but the time is not.</source>
        <translation>Список и блок верны, а время — нет.</translation>
    </message>
    <message>
        <source>Block %1 puts the transaction on the %2 until another transaction frees it.</source>
        <translation>Блок %1 помещает транзакт в %2, пока его не освободит другой транзакт.</translation>
    </message>
    <message>
        <source>The transaction gets the facility back, and waits on the FEC for the %1 that it had left, until %2.</source>
        <translation>Транзакт снова получает ОКУ и ждёт в СБС оставшиеся %1, до %2.</translation>
    </message>
    <message>
        <source>It stays in block %1, and leaves the CEC for the %2.</source>
        <translation>Он остаётся в блоке %1 и уходит из СТС в %2.</translation>
    </message>
</context>
<context>
    <name>ExperimentSection</name>
    <message>
        <source>Values of the factor %1: %2.</source>
        <translation>Значения фактора %1: %2.</translation>
    </message>
    <message>
        <source>Replications in all: %1, with seeds from %2.</source>
        <translation>Всего прогонов: %1, начальные числа — от %2.</translation>
    </message>
    <message>
        <source>The statistics are reset at time %1.</source>
        <translation>Статистика сбрасывается в момент %1.</translation>
    </message>
    <message>
        <source>The statistics are reset after this many terminations: %1.</source>
        <translation>Статистика сбрасывается после такого числа завершений: %1.</translation>
    </message>
    <message>
        <source>Commands after the model&apos;s own: %1.</source>
        <translation>После команд модели выполняются: %1.</translation>
    </message>
    <message>
        <source>The intervals have a confidence of %1 %.</source>
        <translation>Доверительная вероятность интервалов — %1 %.</translation>
    </message>
    <message>
        <source>Results of the experiment</source>
        <translation>Результаты эксперимента</translation>
    </message>
    <message>
        <source>Points taken from a list: %1.</source>
        <translation>Точек, взятых из списка: %1.</translation>
    </message>
    <message>
        <source>The goal is to maximise %1.</source>
        <translation>Цель — максимизировать %1.</translation>
    </message>
    <message>
        <source>The goal is to minimise %1.</source>
        <translation>Цель — минимизировать %1.</translation>
    </message>
    <message>
        <source>Limit: %1.</source>
        <translation>Ограничение: %1.</translation>
    </message>
    <message>
        <source>Only the best points are listed: %1 of %2.</source>
        <translation>Приведены только лучшие точки: %1 из %2.</translation>
    </message>
</context>
<context>
    <name>ExportCommands</name>
    <message>
        <source>The model has no START, so the lab report has no results.
Add START to the model.</source>
        <translation>В модели нет START, поэтому в отчёте по работе нет результатов.
Добавьте START в модель.</translation>
    </message>
    <message>
        <source>Earlier lines that are left out here: %1</source>
        <translation>Более ранних строк здесь не показано: %1</translation>
    </message>
    <message>
        <source>The name of the diagram must end in .svg, .png or .pdf: %1</source>
        <translation>Имя блок-схемы должно оканчиваться на .svg, .png или .pdf: %1</translation>
    </message>
</context>
<context>
    <name>Gallery</name>
    <message>
        <source>One server</source>
        <translation>Одноканальная система</translation>
    </message>
    <message>
        <source>A queue at a ticket window: the first model to read.</source>
        <translation>Очередь в билетную кассу: модель, с которой стоит начать.</translation>
    </message>
    <message>
        <source>A working day</source>
        <translation>Рабочий день</translation>
    </message>
    <message>
        <source>A timer segment ends the run at a given time.</source>
        <translation>Сегмент таймера завершает прогон в заданный момент.</translation>
    </message>
    <message>
        <source>The textbook&apos;s scan</source>
        <translation>Просмотр по учебнику</translation>
    </message>
    <message>
        <source>Fixed draws, so that the event chains can be followed by hand.</source>
        <translation>Интервалы заданы, и списки событий можно проследить вручную.</translation>
    </message>
    <message>
        <source>Several servers</source>
        <translation>Несколько каналов</translation>
    </message>
    <message>
        <source>A storage of tellers, and a table of the time spent.</source>
        <translation>Кассиры как МКУ и таблица времени пребывания.</translation>
    </message>
    <message>
        <source>The M/M/1 queue</source>
        <translation>Система M/M/1</translation>
    </message>
    <message>
        <source>Exponential times and a warm-up, checked against theory.</source>
        <translation>Экспоненциальные времена и переходный период, сверка с теорией.</translation>
    </message>
    <message>
        <source>A limited queue</source>
        <translation>Ограниченная очередь</translation>
    </message>
    <message>
        <source>TEST turns customers away when there is no room.</source>
        <translation>TEST отказывает клиентам, когда нет места.</translation>
    </message>
    <message>
        <source>Inspection and rework</source>
        <translation>Контроль и доработка</translation>
    </message>
    <message>
        <source>TRANSFER sends a share of the flow another way.</source>
        <translation>TRANSFER направляет долю потока по другому пути.</translation>
    </message>
    <message>
        <source>Priorities</source>
        <translation>Приоритеты</translation>
    </message>
    <message>
        <source>Urgent patients go ahead of those who wait.</source>
        <translation>Срочные пациенты проходят раньше ожидающих.</translation>
    </message>
    <message>
        <source>Functions and parameters</source>
        <translation>Функции и параметры</translation>
    </message>
    <message>
        <source>Distributions given as tables, a parameter and a loop.</source>
        <translation>Распределения, заданные таблицами, параметр и цикл.</translation>
    </message>
    <message>
        <source>The shortest queue</source>
        <translation>Самая короткая очередь</translation>
    </message>
    <message>
        <source>SELECT chooses one of several tills.</source>
        <translation>SELECT выбирает одну из нескольких касс.</translation>
    </message>
    <message>
        <source>A traffic light</source>
        <translation>Светофор</translation>
    </message>
    <message>
        <source>A logic switch opens and shuts a GATE.</source>
        <translation>Логический ключ открывает и закрывает GATE.</translation>
    </message>
    <message>
        <source>Machine repair</source>
        <translation>Ремонт станков</translation>
    </message>
    <message>
        <source>A closed system: the same transactions go round and round.</source>
        <translation>Замкнутая система: одни и те же транзакты ходят по кругу.</translation>
    </message>
    <message>
        <source>Stock control</source>
        <translation>Управление запасами</translation>
    </message>
    <message>
        <source>Savevalues, and a TEST that waits for its condition.</source>
        <translation>Сохраняемые величины и TEST, который ждёт своего условия.</translation>
    </message>
    <message>
        <source>Breakdowns</source>
        <translation>Поломки</translation>
    </message>
    <message>
        <source>PREEMPT interrupts a job, which later resumes.</source>
        <translation>PREEMPT прерывает работу, которая затем продолжается.</translation>
    </message>
    <message>
        <source>Work in parallel</source>
        <translation>Параллельная работа</translation>
    </message>
    <message>
        <source>SPLIT divides an order and ASSEMBLE joins it.</source>
        <translation>SPLIT делит заказ, а ASSEMBLE собирает его.</translation>
    </message>
    <message>
        <source>Keeping in step</source>
        <translation>Синхронизация</translation>
    </message>
    <message>
        <source>Two parts of an order wait for each other at MATCH.</source>
        <translation>Две части заказа ждут друг друга в блоках MATCH.</translation>
    </message>
    <message>
        <source>Shortest job first</source>
        <translation>Сначала короткие задания</translation>
    </message>
    <message>
        <source>A user chain gives a queue an order of its own.</source>
        <translation>Список пользователя задаёт очереди свой порядок.</translation>
    </message>
    <message>
        <source>A job shop</source>
        <translation>Механический цех</translation>
    </message>
    <message>
        <source>Matrices hold the routes and times of the parts.</source>
        <translation>Маршруты и времена обработки деталей хранятся в матрицах.</translation>
    </message>
    <message>
        <source>An experiment in PLUS</source>
        <translation>Эксперимент на PLUS</translation>
    </message>
    <message>
        <source>A procedure, repeated runs and an analysis of variance.</source>
        <translation>Процедура, повторные прогоны и дисперсионный анализ.</translation>
    </message>
    <message>
        <source>A water tank</source>
        <translation>Бак с водой</translation>
    </message>
    <message>
        <source>INTEGRATE follows a quantity that changes continuously.</source>
        <translation>INTEGRATE следит за величиной, которая меняется непрерывно.</translation>
    </message>
    <message>
        <source>Classic GPSS</source>
        <translation>Классический GPSS</translation>
    </message>
    <message>
        <source>A telephone exchange, written as on punched cards.</source>
        <translation>Телефонная станция, записанная как на перфокартах.</translation>
    </message>
    <message>
        <source>GPSS/PC</source>
        <translation>GPSS/PC</translation>
    </message>
    <message>
        <source>Numbered lines, and a choice between two weighbridges.</source>
        <translation>Нумерованные строки и выбор между двумя автовесами.</translation>
    </message>
    <message>
        <source>GPSS/H</source>
        <translation>GPSS/H</translation>
    </message>
    <message>
        <source>Ampervariables, a DO loop over runs, and PUTPIC.</source>
        <translation>Амперпеременные, цикл DO по прогонам и PUTPIC.</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the language code of the examples&apos; comments</comment>
        <translation>ru</translation>
    </message>
</context>
<context>
    <name>GpssWorldMenus</name>
    <message>
        <source>The Entities pane shows them at every moment of the run.</source>
        <translation>Панель «Объекты» показывает их в любой момент прогона.</translation>
    </message>
    <message>
        <source>The chains are always on view in Step mode (Ctrl+2).</source>
        <translation>В пошаговом режиме (Ctrl+2) списки видны всегда.</translation>
    </message>
    <message>
        <source>Add an expression in the Watch and Break pane.</source>
        <translation>Добавьте выражение на панели «Слежение».</translation>
    </message>
    <message>
        <source>Type an expression in the Charts pane.</source>
        <translation>Введите выражение на панели «Графики».</translation>
    </message>
    <message>
        <source>Errors are marked as you type. F4 goes to the next, and Shift+F4 to the previous.</source>
        <translation>Ошибки отмечаются по мере набора. F4 переходит к следующей, Shift+F4 — к предыдущей.</translation>
    </message>
    <message>
        <source>Ctrl+N begins a model. A data file is written in any text editor.</source>
        <translation>Ctrl+N создаёт модель. Файл данных можно набрать в любом текстовом редакторе.</translation>
    </message>
    <message>
        <source>Ctrl+O opens GPSS World&apos;s own models as well as plain text.</source>
        <translation>Ctrl+O открывает и модели в формате GPSS World, и обычный текст.</translation>
    </message>
    <message>
        <source>Export the lab report (Ctrl+Shift+E), and print that file.</source>
        <translation>Экспортируйте отчёт по работе (Ctrl+Shift+E) и напечатайте этот файл.</translation>
    </message>
    <message>
        <source>Press Insert in the diagram, and choose a block.</source>
        <translation>Нажмите Insert на блок-схеме и выберите блок.</translation>
    </message>
    <message>
        <source>Choose the factors and the measures in Experiment mode (Ctrl+4).</source>
        <translation>Выберите факторы и показатели в режиме эксперимента (Ctrl+4).</translation>
    </message>
    <message>
        <source>The settings are in the File menu. The dialect is chosen in the status bar.</source>
        <translation>Настройки находятся в меню «Файл». Диалект выбирается в строке состояния.</translation>
    </message>
    <message>
        <source>Ctrl+F finds text, and Ctrl+H replaces it.</source>
        <translation>Ctrl+F ищет текст, Ctrl+H заменяет его.</translation>
    </message>
    <message>
        <source>Ctrl+L goes to a line, and Ctrl+K to a label or an entity.</source>
        <translation>Ctrl+L переходит к строке, Ctrl+K — к метке или объекту.</translation>
    </message>
    <message>
        <source>Ctrl+Shift+F5 begins a new run of the present text.</source>
        <translation>Ctrl+Shift+F5 начинает новый прогон по текущему тексту.</translation>
    </message>
    <message>
        <source>In the console, press Up and then Enter.</source>
        <translation>В консоли нажмите стрелку вверх, затем Enter.</translation>
    </message>
    <message>
        <source>Type CONDUCT and the experiment&apos;s call in the console.</source>
        <translation>Введите в консоли CONDUCT и вызов эксперимента.</translation>
    </message>
    <message>
        <source>Choose %1 in the Simulation menu.</source>
        <translation>Выберите %1 в меню «Моделирование».</translation>
    </message>
    <message>
        <source>F11 makes one attempt to enter a block, and Ctrl+F11 takes it back.</source>
        <translation>F11 выполняет одну попытку входа в блок, Ctrl+F11 отменяет её.</translation>
    </message>
    <message>
        <source>F5 pauses a model that is running.</source>
        <translation>F5 приостанавливает идущий прогон.</translation>
    </message>
    <message>
        <source>F5 continues a run that is paused.</source>
        <translation>F5 продолжает приостановленный прогон.</translation>
    </message>
    <message>
        <source>Type any statement in the console.</source>
        <translation>Введите в консоли любой оператор.</translation>
    </message>
    <message>
        <source>The diagram shows each block&apos;s counts. F9 sets a stop on a block, as Place does.</source>
        <translation>Блок-схема показывает счётчики каждого блока. F9 ставит на блок точку останова, как кнопка Place.</translation>
    </message>
    <message>
        <source>The Charts pane has a histogram of each table.</source>
        <translation>На панели «Графики» есть гистограмма каждой таблицы.</translation>
    </message>
    <message>
        <source>Select a transaction, and the Transaction pane shows its parameters.</source>
        <translation>Выберите транзакт, и панель «Транзакт» покажет его параметры.</translation>
    </message>
    <message>
        <source>The Watch and Break pane lists the breakpoints.</source>
        <translation>Точки останова перечислены на панели «Слежение».</translation>
    </message>
    <message>
        <source>The console holds the journal.</source>
        <translation>Журнал выводится в консоль.</translation>
    </message>
    <message>
        <source>A finished run opens its report in Results mode (Ctrl+3).</source>
        <translation>По окончании прогона отчёт открывается в режиме результатов (Ctrl+3).</translation>
    </message>
    <message>
        <source>F1 explains the word at the cursor.</source>
        <translation>F1 объясняет слово под курсором.</translation>
    </message>
    <message>
        <source>Coming from GPSS World</source>
        <translation>Переход с GPSS World</translation>
    </message>
    <message>
        <source>If a handout names a menu item of GPSS World, press Ctrl+K and type that name, or look it up below. Mind one key: in GPSS World F5 takes one step, but here it runs the model.</source>
        <translation>Если в методичке назван пункт меню GPSS World, нажмите Ctrl+K и введите это название или найдите его ниже. Обратите внимание: в GPSS World клавиша F5 делает один шаг, а здесь запускает модель.</translation>
    </message>
    <message>
        <source>In GPSS World</source>
        <translation>В GPSS World</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Здесь</translation>
    </message>
    <message>
        <source>Simulation &gt; Run from the Beginning. F5 does the same, unless a run is paused. If the model has no START, they ask for the count.</source>
        <translation>Моделирование &gt; Пуск с начала. F5 делает то же, если прогон не на паузе. Если в модели нет START, программа спросит счётчик завершений.</translation>
    </message>
    <message>
        <source>Ctrl+S saves the file as what it was. File &gt; Save as GPSS World&apos;s File makes one that GPSS World opens.</source>
        <translation>Ctrl+S сохраняет файл в прежнем виде. Файл для GPSS World создаёт команда «Файл &gt; Сохранить как файл GPSS World».</translation>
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
        <translation>Диалект: %1. Создано в GPSS Workbench %2.</translation>
    </message>
    <message>
        <source>The run made %1 reports. Only the first %2 and the last are shown.</source>
        <translation>Отчётов в прогоне: %1. Показаны только первые %2 и последний.</translation>
    </message>
    <message>
        <source>REPORT</source>
        <translation>ОТЧЁТ</translation>
    </message>
    <message>
        <source>on laboratory work</source>
        <translation>по лабораторной работе</translation>
    </message>
    <message>
        <source>on laboratory work No. %1</source>
        <translation>по лабораторной работе № %1</translation>
    </message>
    <message>
        <source>in the course “%1”</source>
        <translation>по дисциплине «%1»</translation>
    </message>
    <message>
        <source>Topic: %1</source>
        <translation>Тема: %1</translation>
    </message>
    <message>
        <source>Variant %1</source>
        <translation>Вариант %1</translation>
    </message>
    <message>
        <source>Prepared by:</source>
        <translation>Выполнил(а):</translation>
    </message>
    <message>
        <source>student of group %1</source>
        <translation>студент(ка) группы %1</translation>
    </message>
    <message>
        <source>Checked by:</source>
        <translation>Проверил(а):</translation>
    </message>
    <message>
        <source>Report %1: model time from %2 to %3</source>
        <translation>Отчёт %1: модельное время от %2 до %3</translation>
    </message>
    <message>
        <source>Report %1</source>
        <translation>Отчёт %1</translation>
    </message>
    <message>
        <source>Included file %1</source>
        <translation>Включённый файл %1</translation>
    </message>
    <message>
        <source>At time %1: %2</source>
        <translation>В момент %1: %2</translation>
    </message>
    <message>
        <source>Commands typed in the console</source>
        <translation>Команды, введённые в консоли</translation>
    </message>
    <message>
        <source>The model as a queueing network</source>
        <translation>Q-схема модели</translation>
    </message>
    <message>
        <source>Block diagram of the model</source>
        <translation>Блок-схема модели</translation>
    </message>
    <message>
        <source>Block diagram of the model, sheet %1 of %2</source>
        <translation>Блок-схема модели, лист %1 из %2</translation>
    </message>
    <message>
        <source>The chains in the first phases of the run</source>
        <translation>Списки транзактов в первых фазах прогона</translation>
    </message>
    <message>
        <source>A transaction is written as [number, move time, current block, priority, next block].</source>
        <translation>Транзакт записан как [номер, время движения, текущий блок, приоритет, следующий блок].</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>Графики выражений</translation>
    </message>
</context>
<context>
    <name>LabDocument</name>
    <message>
        <source>en-GB</source>
        <extracomment>The code of this language and its country, by which Word chooses the dictionary.</extracomment>
        <translation>ru-RU</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Таблица</translation>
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
        <translation>Имя файла отчёта по работе должно оканчиваться на .docx, .pdf, .html или .xlsx.</translation>
    </message>
    <message>
        <source>These are the first %1 rows of %2. An export to XLSX has them all.</source>
        <translation>Показаны первые %1 строк из %2. При экспорте в XLSX записываются все.</translation>
    </message>
    <message>
        <source>The lab report has no tables to put in a workbook.</source>
        <translation>В отчёте по работе нет таблиц для книги Excel.</translation>
    </message>
</context>
<context>
    <name>LabMaterial</name>
    <message>
        <source>Earlier lines that are left out here: %1</source>
        <translation>Более ранних строк здесь не показано: %1</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Текущий прогон</translation>
    </message>
</context>
<context>
    <name>LabPages</name>
    <message>
        <source>Table %1, continued</source>
        <translation>Продолжение таблицы %1</translation>
    </message>
</context>
<context>
    <name>LabSection</name>
    <message>
        <source>Text of the model</source>
        <translation>Текст модели</translation>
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
        <translation>Таблица фаз</translation>
    </message>
    <message>
        <source>What the results show</source>
        <translation>Анализ результатов</translation>
    </message>
    <message>
        <source>Tables of results</source>
        <translation>Таблицы результатов</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Графики</translation>
    </message>
    <message>
        <source>What the model printed</source>
        <translation>Что напечатала модель</translation>
    </message>
    <message>
        <source>Standard report</source>
        <translation>Стандартный отчёт</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Эксперимент</translation>
    </message>
    <message>
        <source>Conclusions</source>
        <translation>Выводы</translation>
    </message>
</context>
<context>
    <name>Launcher</name>
    <message>
        <source>Edits and runs GPSS models, and steps through their phases.</source>
        <translation>Редактирует и выполняет модели GPSS и проходит их по фазам.</translation>
    </message>
    <message>
        <source>A model or an experiment to open.</source>
        <translation>Модель или эксперимент, которые нужно открыть.</translation>
    </message>
    <message>
        <source>Prints this help.</source>
        <translation>Печатает эту справку.</translation>
    </message>
    <message>
        <source>Prints the version.</source>
        <translation>Печатает версию.</translation>
    </message>
    <message>
        <source>Reads MODEL as world, pc, classic or h.</source>
        <translation>Читает MODEL в диалекте world, pc, classic или h.</translation>
    </message>
    <message>
        <source>The encoding of MODEL, if it is not UTF-8.</source>
        <translation>Кодировка MODEL, если это не UTF-8.</translation>
    </message>
    <message>
        <source>Opens an example of the gallery, such as one-server.</source>
        <translation>Открывает пример из галереи, например one-server.</translation>
    </message>
    <message>
        <source>Writes MODEL&apos;s block diagram as SVG, PNG or PDF, and opens no window.</source>
        <translation>Записывает блок-схему MODEL в SVG, PNG или PDF, не открывая окна.</translation>
    </message>
    <message>
        <source>There is no dialect %1. Use world, pc, classic or h.</source>
        <translation>Диалекта %1 нет. Укажите world, pc, classic или h.</translation>
    </message>
    <message>
        <source>There is no encoding %1.</source>
        <translation>Кодировки %1 нет.</translation>
    </message>
    <message>
        <source>There is no example %1.</source>
        <translation>Примера %1 нет.</translation>
    </message>
    <message>
        <source>Opens MODEL in the window that is already running, if there is one.</source>
        <translation>Открывает MODEL в уже запущенном окне, если оно есть.</translation>
    </message>
    <message>
        <source>Writes MODEL&apos;s queueing network as SVG, PNG or PDF, and opens no window.</source>
        <translation>Записывает Q-схему MODEL в SVG, PNG или PDF, не открывая окна.</translation>
    </message>
    <message>
        <source>Runs MODEL, or an experiment, and writes the lab report as DOCX, PDF or HTML, or its tables as XLSX. Opens no window.</source>
        <translation>Выполняет MODEL или эксперимент и записывает отчёт по работе в DOCX, PDF или HTML либо его таблицы в XLSX. Окно не открывается.</translation>
    </message>
    <message>
        <source>--%1 needs one model, after the file to write.</source>
        <translation>Для --%1 нужна одна модель после имени записываемого файла.</translation>
    </message>
</context>
<context>
    <name>LessonReader</name>
    <message>
        <source>en</source>
        <comment>the language code of the lessons to show</comment>
        <translation>ru</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, строка %2: %3</translation>
    </message>
</context>
<context>
    <name>LessonText</name>
    <message>
        <source>The picture %1 is damaged or too large.</source>
        <translation>Рисунок %1 повреждён или слишком велик.</translation>
    </message>
</context>
<context>
    <name>LiveLayer</name>
    <message>
        <source>%1 now · mean %2</source>
        <translation>сейчас %1 · средн. %2</translation>
    </message>
    <message>
        <source>busy</source>
        <translation>занят</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>свободен</translation>
    </message>
    <message>
        <source>bottleneck</source>
        <translation>узкое место</translation>
    </message>
    <message>
        <source>Entered: %1. In the block now: %2.</source>
        <translation>Вошло: %1. Сейчас в блоке: %2.</translation>
    </message>
    <message>
        <source>The active transaction, %1, is here.</source>
        <translation>Здесь находится активный транзакт %1.</translation>
    </message>
    <message>
        <source>It has just refused a transaction.</source>
        <translation>Блок только что отказал транзакту во входе.</translation>
    </message>
    <message>
        <source>Waiting: %1.</source>
        <translation>Ожидают: %1.</translation>
    </message>
    <message>
        <source>Interrupted: %1.</source>
        <translation>Прерваны: %1.</translation>
    </message>
</context>
<context>
    <name>ManualPage</name>
    <message>
        <source>en</source>
        <extracomment>The code of your language, if the reference is written in it.</extracomment>
        <translation>ru</translation>
    </message>
</context>
<context>
    <name>NetworkFiles</name>
    <message>
        <source>The model has no queues, servers or delays to draw. Export its block diagram instead.</source>
        <translation>В модели нет очередей, каналов и задержек, которые можно нарисовать. Экспортируйте её блок-диаграмму.</translation>
    </message>
</context>
<context>
    <name>NetworkWords</name>
    <message>
        <source>length %1</source>
        <translation>длина %1</translation>
    </message>
    <message>
        <source>wait %1</source>
        <translation>ожидание %1</translation>
    </message>
    <message>
        <source>holds %1</source>
        <translation>в среднем %1</translation>
    </message>
    <message>
        <source>busy %1</source>
        <translation>занят %1</translation>
    </message>
    <message>
        <source>load %1</source>
        <translation>загрузка %1</translation>
    </message>
    <message>
        <source>bottleneck</source>
        <translation>узкое место</translation>
    </message>
    <message>
        <source>overloaded</source>
        <translation>перегружен</translation>
    </message>
    <message>
        <source>Entries: %1</source>
        <translation>Входов: %1</translation>
    </message>
    <message>
        <source>Content: %1 now, %2 on average, %3 at most</source>
        <translation>Содержимое: сейчас %1, в среднем %2, наибольшее %3</translation>
    </message>
    <message>
        <source>Mean time here: %1</source>
        <translation>Среднее время пребывания: %1</translation>
    </message>
    <message>
        <source>It is out of service.</source>
        <translation>Сейчас недоступен.</translation>
    </message>
    <message>
        <source>source</source>
        <translation>источник</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>прерванные</translation>
    </message>
    <message>
        <source>queue</source>
        <translation>очередь</translation>
    </message>
    <message>
        <source>server</source>
        <translation>канал</translation>
    </message>
    <message>
        <source>delay</source>
        <translation>задержка</translation>
    </message>
    <message>
        <source>split</source>
        <translation>копирование</translation>
    </message>
    <message>
        <source>join</source>
        <translation>сборка</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>отказ</translation>
    </message>
    <message>
        <source>sink</source>
        <translation>выход</translation>
    </message>
    <message>
        <source>process</source>
        <translation>процесс</translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation>всего %1</translation>
    </message>
    <message>
        <source>places: %1</source>
        <translation>мест: %1</translation>
    </message>
    <message>
        <source>breaks down</source>
        <translation>бывают поломки</translation>
    </message>
    <message>
        <source>down for %1 every %2</source>
        <translation>простой %1 через %2</translation>
    </message>
    <message>
        <source>The network has more than %1 nodes, which is too many to draw. Use the block diagram.</source>
        <translation>В Q-схеме больше %1 узлов, и нарисовать её нельзя. Используйте блок-диаграмму.</translation>
    </message>
    <message>
        <source>Leads to %1</source>
        <translation>Далее: %1</translation>
    </message>
    <message>
        <source>Time %1</source>
        <translation>Время %1</translation>
    </message>
    <message>
        <source>measured over the last %1</source>
        <translation>статистика за последние %1</translation>
    </message>
    <message>
        <source>%1 lost</source>
        <translation>отказов %1</translation>
    </message>
</context>
<context>
    <name>PhaseTable</name>
    <message>
        <source>start</source>
        <translation>начало</translation>
    </message>
    <message>
        <source>input</source>
        <translation>ввод</translation>
    </message>
    <message>
        <source>clock update</source>
        <translation>коррекция таймера</translation>
    </message>
    <message>
        <source>scan</source>
        <translation>просмотр</translation>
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
        <translation>СТС</translation>
    </message>
    <message>
        <source>FEC</source>
        <translation>СБС</translation>
    </message>
    <message>
        <source>ASAP</source>
        <translation>КМР</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>и ещё %1</translation>
    </message>
    <message>
        <source>Phase table</source>
        <translation>Таблица фаз</translation>
    </message>
    <message>
        <source>current events chain</source>
        <translation>список текущих событий</translation>
    </message>
    <message>
        <source>future events chain</source>
        <translation>список будущих событий</translation>
    </message>
    <message>
        <source>delay chain</source>
        <translation>список задержки</translation>
    </message>
    <message>
        <source>pending chain</source>
        <translation>список отложенных прерываний</translation>
    </message>
    <message>
        <source>interrupt chain</source>
        <translation>список прерываний</translation>
    </message>
    <message>
        <source>retry chain</source>
        <translation>список повторных попыток</translation>
    </message>
    <message>
        <source>match chain</source>
        <translation>список синхронизируемых транзактов</translation>
    </message>
    <message>
        <source>user chain</source>
        <translation>список пользователя</translation>
    </message>
    <message>
        <source>Other chains</source>
        <translation>Другие списки</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>осталось %1</translation>
    </message>
</context>
<context>
    <name>PictureFiles</name>
    <message>
        <source>The name of a diagram&apos;s file must end in .svg, .png or .pdf.</source>
        <translation>Имя файла блок-схемы должно оканчиваться на .svg, .png или .pdf.</translation>
    </message>
    <message>
        <source>The model has no blocks to draw.</source>
        <translation>В модели нет блоков, которые можно нарисовать.</translation>
    </message>
    <message>
        <source>The diagram is too large for one image. Export it as PDF or SVG.</source>
        <translation>Блок-схема слишком велика для одного изображения. Экспортируйте её в PDF или SVG.</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>GPSS Workbench report: %1</source>
        <translation>Отчёт GPSS Workbench: %1</translation>
    </message>
</context>
<context>
    <name>ReportCharts</name>
    <message>
        <source>facility %1</source>
        <translation>ОКУ %1</translation>
    </message>
    <message>
        <source>storage %1</source>
        <translation>МКУ %1</translation>
    </message>
    <message>
        <source>Utilisation</source>
        <translation>Загрузка</translation>
    </message>
    <message>
        <source>Facility or storage</source>
        <translation>ОКУ или МКУ</translation>
    </message>
    <message>
        <source>Utilisation, %</source>
        <translation>Загрузка, %</translation>
    </message>
    <message>
        <source>Lengths of the queues</source>
        <translation>Длины очередей</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Очередь</translation>
    </message>
    <message>
        <source>Average content</source>
        <translation>Среднее содержимое</translation>
    </message>
    <message>
        <source>all</source>
        <translation>все</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Таблица %1</translation>
    </message>
    <message>
        <source>Value (mean %1, standard deviation %2)</source>
        <translation>Значение (среднее %1, стандартное отклонение %2)</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Частота</translation>
    </message>
    <message>
        <source>%1 (the highest %2 of %3)</source>
        <translation>%1 (наибольшие %2 из %3)</translation>
    </message>
</context>
<context>
    <name>ResultCharts</name>
    <message>
        <source>Mean, with its %1 % interval</source>
        <translation>Среднее и доверительный интервал (%1 %)</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Предел</translation>
    </message>
    <message>
        <source>Replications</source>
        <translation>Прогоны</translation>
    </message>
    <message>
        <source>Mean of the replications</source>
        <translation>Среднее по прогонам</translation>
    </message>
    <message>
        <source>Moving average</source>
        <translation>Скользящее среднее</translation>
    </message>
    <message>
        <source>Welch&apos;s plot of %1</source>
        <translation>График Уэлча для %1</translation>
    </message>
    <message>
        <source>Model time</source>
        <translation>Модельное время</translation>
    </message>
    <message>
        <source>Suggested warm-up</source>
        <translation>Рекомендуемый переходный период</translation>
    </message>
    <message>
        <source>%1 theory, steady state</source>
        <translation>Теория %1, стационарный режим</translation>
    </message>
    <message>
        <source>lines: %1 of %2</source>
        <translation>линий: %1 из %2</translation>
    </message>
    <message>
        <source>charts: %1 of %2</source>
        <translation>графиков: %1 из %2</translation>
    </message>
    <message>
        <source>Effects on %1, by size</source>
        <translation>Эффекты для %1 по убыванию величины</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Эффект</translation>
    </message>
    <message>
        <source>%1 (the largest %2 of %3)</source>
        <translation>%1 (наибольшие %2 из %3)</translation>
    </message>
    <message>
        <source>Effect, with its %1 % interval</source>
        <translation>Эффект с доверительным интервалом %1 %</translation>
    </message>
</context>
<context>
    <name>ResultTables</name>
    <message>
        <source>undecided</source>
        <translation>не исключена</translation>
    </message>
    <message>
        <source>best</source>
        <translation>лучшая</translation>
    </message>
    <message>
        <source>nearest to the limits</source>
        <translation>ближайшая к ограничениям</translation>
    </message>
    <message>
        <source>lowest %1</source>
        <translation>минимум %1</translation>
    </message>
    <message>
        <source>highest %1</source>
        <translation>максимум %1</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Вывод</translation>
    </message>
    <message>
        <source>Steady-state theory</source>
        <translation>Теория (стац. режим)</translation>
    </message>
    <message>
        <source>Replications</source>
        <translation>Прогоны</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>С ошибкой</translation>
    </message>
    <message>
        <source>Effects on %1, and the analysis of variance</source>
        <translation>Эффекты для %1 и дисперсионный анализ</translation>
    </message>
    <message>
        <source>Source of variation</source>
        <translation>Источник вариации</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Эффект</translation>
    </message>
    <message>
        <source>Deg. of freedom</source>
        <translation>Ст. свободы</translation>
    </message>
    <message>
        <source>Sum of squares</source>
        <translation>Сумма квадратов</translation>
    </message>
    <message>
        <source>Mean square</source>
        <translation>Средний квадрат</translation>
    </message>
    <message>
        <source>Aliased with</source>
        <translation>Смешан с</translation>
    </message>
    <message>
        <source>Lack of fit</source>
        <translation>Неадекватность</translation>
    </message>
    <message>
        <source>Residual error</source>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Всего</translation>
    </message>
    <message>
        <source>breaks a limit</source>
        <translation>нарушает ограничение</translation>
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
        <translation>счётчик завершений</translation>
    </message>
</context>
<context>
    <name>Runner</name>
    <message>
        <source>Clock %1, %2 million block entries a second</source>
        <translation>Таймер %1, %2 млн входов в блоки в секунду</translation>
    </message>
    <message>
        <source>, %1 % done, %2 s left</source>
        <translation>, выполнено %1 %, осталось %2 с</translation>
    </message>
</context>
<context>
    <name>SeatMaker</name>
    <message>
        <source>[No., time, block, priority, next]</source>
        <translation>[№, время, блок, приоритет, след.]</translation>
    </message>
    <message>
        <source>priority %1</source>
        <translation>приоритет %1</translation>
    </message>
</context>
<context>
    <name>Severity</name>
    <message>
        <source>error</source>
        <translation>ошибка</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>предупреждение</translation>
    </message>
    <message>
        <source>note</source>
        <translation>примечание</translation>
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
        <translation>%1, лист %2</translation>
    </message>
    <message>
        <source>%1, from sheet %2</source>
        <translation>%1, с листа %2</translation>
    </message>
    <message>
        <source>%1, from p. %2</source>
        <translation>%1, со с. %2</translation>
    </message>
</context>
<context>
    <name>StayPlot</name>
    <message>
        <source>Transaction %1 awaited %2 from %3 to %4.</source>
        <translation>Транзакт %1 ждал %2 с %3 до %4.</translation>
    </message>
    <message>
        <source>Transaction %1 was preempted at %2 from %3 to %4.</source>
        <translation>Транзакт %1 был прерван на %2 с %3 до %4.</translation>
    </message>
    <message>
        <source>%1 was unavailable from %2 to %3.</source>
        <translation>%1: недоступность с %2 до %3.</translation>
    </message>
    <message>
        <source>The content of %1 was %2 from %3 to %4.</source>
        <translation>Содержимое %1 было равно %2 с %3 до %4.</translation>
    </message>
    <message>
        <source>A unit of %1 was in use from %2 to %3.</source>
        <translation>Канал %1 был занят с %2 до %3.</translation>
    </message>
    <message>
        <source>Transaction %1 held %2 from %3 to %4.</source>
        <translation>Транзакт %1 занимал %2 с %3 до %4.</translation>
    </message>
    <message>
        <source>holds</source>
        <translation>занимает</translation>
    </message>
    <message>
        <source>waits</source>
        <translation>ждёт</translation>
    </message>
    <message>
        <source>is preempted</source>
        <translation>прерван</translation>
    </message>
    <message>
        <source>is unavailable</source>
        <translation>недоступно</translation>
    </message>
    <message>
        <source>content</source>
        <translation>содержимое</translation>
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
        <translation>Таблица CSV (*.csv)</translation>
    </message>
    <message>
        <source>Export Table</source>
        <translation>Экспорт таблицы</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>The name of a table&apos;s file must end in .xlsx or .csv.</source>
        <translation>Имя файла таблицы должно оканчиваться на .xlsx или .csv.</translation>
    </message>
    <message>
        <source>The name of a file of several tables must end in .xlsx.</source>
        <translation>Имя файла с несколькими таблицами должно оканчиваться на .xlsx.</translation>
    </message>
</context>
<context>
    <name>TimeChartExport</name>
    <message>
        <source>Time Chart</source>
        <translation>Временная диаграмма</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Состояние</translation>
    </message>
    <message>
        <source>Transaction</source>
        <translation>Транзакт</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>Содержимое</translation>
    </message>
    <message>
        <source>Start time</source>
        <translation>Время начала</translation>
    </message>
    <message>
        <source>End time</source>
        <translation>Время окончания</translation>
    </message>
    <message>
        <source>The name of the time chart&apos;s file must end in .png, .svg, .pdf, .xlsx or .csv.</source>
        <translation>Имя файла временной диаграммы должно оканчиваться на .png, .svg, .pdf, .xlsx или .csv.</translation>
    </message>
</context>
<context>
    <name>TimeSeries</name>
    <message>
        <source>%1 over time</source>
        <translation>%1 во времени</translation>
    </message>
    <message>
        <source>Model time</source>
        <translation>Модельное время</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Значение</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>Зависимость %1 от %2</translation>
    </message>
</context>
<context>
    <name>WorksheetWriter</name>
    <message>
        <source>Variant %1</source>
        <translation>Вариант %1</translation>
    </message>
    <message>
        <source>Name: %1   Group: %2</source>
        <translation>Фамилия, имя: %1   Группа: %2</translation>
    </message>
    <message>
        <source>Follow the interpreter by hand. After each phase write the clock and both chains, each transaction as [number, time, current block, priority, next block].</source>
        <translation>Выполните работу интерпретатора вручную. После каждой фазы запишите время и оба списка; транзакт пишется как [номер, время, текущий блок, приоритет, следующий блок].</translation>
    </message>
    <message>
        <source>Intervals of block %1, in order: %2</source>
        <translation>Интервалы блока %1 по порядку: %2</translation>
    </message>
    <message>
        <source>Block %1 sends transactions to these blocks, in order: %2</source>
        <translation>Блок %1 направляет транзакты по порядку в блоки: %2</translation>
    </message>
    <message>
        <source>Random numbers of block %1, in order: %2</source>
        <translation>Случайные числа блока %1 по порядку: %2</translation>
    </message>
    <message>
        <source>Answer key to variant %1</source>
        <translation>Ответы к варианту %1</translation>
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
        <translation>Список текущих событий</translation>
    </message>
    <message>
        <source>Future events chain</source>
        <translation>Список будущих событий</translation>
    </message>
    <message>
        <source>The next phase is too long to be followed by hand.</source>
        <translation>Следующая фаза слишком длинна, чтобы выполнить её вручную.</translation>
    </message>
    <message>
        <source>Of the transactions due at %1, the random tie-break puts these first: %2</source>
        <translation>Из транзактов, назначенных на момент %1, первыми по жребию идут: %2</translation>
    </message>
    <message>
        <source>Under the other chains, name each chain that has a transaction, and whose it is.</source>
        <translation>В столбце других списков назовите каждый непустой список и его владельца.</translation>
    </message>
</context>
<context>
    <name>all-blocked</name>
    <message>
        <source>Transaction %1 waits at block %2.</source>
        <translation>Транзакт %1 ждёт у блока %2.</translation>
    </message>
    <message>
        <source>All transactions (%1) are blocked, and no event is scheduled.
Look for a missing RELEASE, LEAVE or UNLINK, or for a condition that never becomes true.</source>
        <translation>Все транзакты (%1) заблокированы, и ни одно событие не запланировано.
Ищите пропущенный RELEASE, LEAVE или UNLINK либо условие, которое никогда не выполняется.</translation>
    </message>
    <message>
        <source>Transaction %1 waits at block %2:</source>
        <translation>Транзакт %1 ждёт у блока %2:</translation>
    </message>
    <message>
        <source>Transaction %1 holds its units.</source>
        <translation>Его каналы занимает транзакт %1.</translation>
    </message>
    <message>
        <source>Transactions %1 hold its units.</source>
        <translation>Его каналы занимают транзакты %1.</translation>
    </message>
    <message>
        <source>Also waiting there: %1.</source>
        <translation>Там же ждут: %1.</translation>
    </message>
    <message>
        <source>This is a deadlock: transaction %1 waits for what it holds itself.</source>
        <translation>Это взаимная блокировка: транзакт %1 ждёт того, что занимает сам.</translation>
    </message>
    <message>
        <source>This is a deadlock: transactions %1 wait for one another in a cycle.</source>
        <translation>Это взаимная блокировка: транзакты %1 ждут друг друга по кругу.</translation>
    </message>
    <message>
        <source>Other waiting transactions: %1.</source>
        <translation>Других ждущих транзактов: %1.</translation>
    </message>
    <message>
        <source>All transactions (%1) are blocked, and no event is scheduled.
Make all transactions take facilities and storages in the same order, or give one up before asking for the next.</source>
        <translation>Все транзакты (%1) заблокированы, и ни одно событие не запланировано.
Пусть все транзакты занимают ОКУ и МКУ в одном порядке или освобождают одно, прежде чем запросить другое.</translation>
    </message>
</context>
<context>
    <name>anova-argument</name>
    <message>
        <source>The level of interaction of ANOVA is %1, but must be 1, 2 or 3.</source>
        <translation>Уровень взаимодействия в ANOVA равен %1, а должен быть 1, 2 или 3.</translation>
    </message>
    <message>
        <source>ANOVA is told that dimension %1 holds the replicates, but the number of dimensions of the matrix is %2.
Write 0 if there are no replicates.</source>
        <translation>В ANOVA указано, что повторы лежат в измерении %1, но измерений у матрицы %2.
Если повторов нет, напишите 0.</translation>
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
        <translation>сдвиг</translation>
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
        <translation>минимум</translation>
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
        <translation>среднее</translation>
    </message>
    <message>
        <source>deviation</source>
        <translation>отклонение</translation>
    </message>
    <message>
        <source>trials</source>
        <translation>испытания</translation>
    </message>
    <message>
        <source>matrix</source>
        <translation>матрица</translation>
    </message>
    <message>
        <source>relation</source>
        <translation>соотношение</translation>
    </message>
    <message>
        <source>successes</source>
        <translation>успехи</translation>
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
        <translation>Число аргументов %1 должно быть %2, а не %3.</translation>
    </message>
</context>
<context>
    <name>attribute</name>
    <message>
        <source>assembly set of the transaction</source>
        <translation>семейство транзакта</translation>
    </message>
    <message>
        <source>absolute clock</source>
        <translation>абсолютное время</translation>
    </message>
    <message>
        <source>clock since the last RESET</source>
        <translation>время после последнего RESET</translation>
    </message>
    <message>
        <source>transit time of the transaction</source>
        <translation>время пребывания транзакта в модели</translation>
    </message>
    <message>
        <source>priority of the transaction</source>
        <translation>приоритет транзакта</translation>
    </message>
    <message>
        <source>termination count</source>
        <translation>счётчик завершений</translation>
    </message>
    <message>
        <source>number of the transaction</source>
        <translation>номер транзакта</translation>
    </message>
    <message>
        <source>free memory</source>
        <translation>свободная память</translation>
    </message>
    <message>
        <source>value of the parameter</source>
        <translation>значение параметра</translation>
    </message>
    <message>
        <source>clock minus the parameter</source>
        <translation>текущее время минус параметр</translation>
    </message>
    <message>
        <source>1 if the block holds a relative</source>
        <translation>1, если в блоке есть транзакт того же семейства</translation>
    </message>
    <message>
        <source>entries into the block</source>
        <translation>число входов в блок</translation>
    </message>
    <message>
        <source>transactions in the block</source>
        <translation>число транзактов в блоке</translation>
    </message>
    <message>
        <source>random number from 0 to 999</source>
        <translation>случайное число от 0 до 999</translation>
    </message>
    <message>
        <source>random fraction</source>
        <translation>случайная дробь</translation>
    </message>
    <message>
        <source>1 if the facility is busy</source>
        <translation>1, если ОКУ занято</translation>
    </message>
    <message>
        <source>1 if the facility is preempted</source>
        <translation>1, если работа ОКУ прервана</translation>
    </message>
    <message>
        <source>1 if the facility is available</source>
        <translation>1, если ОКУ доступно</translation>
    </message>
    <message>
        <source>captures of the facility</source>
        <translation>число занятий ОКУ</translation>
    </message>
    <message>
        <source>utilization of the facility, per thousand</source>
        <translation>загрузка ОКУ в тысячных долях</translation>
    </message>
    <message>
        <source>mean holding time of the facility</source>
        <translation>среднее время занятия ОКУ</translation>
    </message>
    <message>
        <source>1 if the facility is idle</source>
        <translation>1, если ОКУ свободно</translation>
    </message>
    <message>
        <source>1 if the facility is not preempted</source>
        <translation>1, если работа ОКУ не прервана</translation>
    </message>
    <message>
        <source>units in use</source>
        <translation>число занятых каналов</translation>
    </message>
    <message>
        <source>units free</source>
        <translation>число свободных каналов</translation>
    </message>
    <message>
        <source>1 if the storage is empty</source>
        <translation>1, если МКУ пусто</translation>
    </message>
    <message>
        <source>1 if the storage is full</source>
        <translation>1, если МКУ заполнено</translation>
    </message>
    <message>
        <source>1 if the storage is available</source>
        <translation>1, если МКУ доступно</translation>
    </message>
    <message>
        <source>units taken in all</source>
        <translation>общее число занятий каналов</translation>
    </message>
    <message>
        <source>most units in use</source>
        <translation>наибольшее число занятых каналов</translation>
    </message>
    <message>
        <source>mean number of units in use</source>
        <translation>среднее число занятых каналов</translation>
    </message>
    <message>
        <source>utilization of the storage, per thousand</source>
        <translation>загрузка МКУ в тысячных долях</translation>
    </message>
    <message>
        <source>mean holding time of a unit</source>
        <translation>среднее время занятия канала</translation>
    </message>
    <message>
        <source>1 if the storage is not empty</source>
        <translation>1, если МКУ не пусто</translation>
    </message>
    <message>
        <source>1 if the storage is not full</source>
        <translation>1, если МКУ не заполнено</translation>
    </message>
    <message>
        <source>length of the queue</source>
        <translation>длина очереди</translation>
    </message>
    <message>
        <source>greatest length of the queue</source>
        <translation>наибольшая длина очереди</translation>
    </message>
    <message>
        <source>entries into the queue</source>
        <translation>число входов в очередь</translation>
    </message>
    <message>
        <source>entries that did not wait</source>
        <translation>число входов без ожидания</translation>
    </message>
    <message>
        <source>mean length of the queue</source>
        <translation>средняя длина очереди</translation>
    </message>
    <message>
        <source>mean time in the queue</source>
        <translation>среднее время в очереди</translation>
    </message>
    <message>
        <source>mean time in the queue of those that waited</source>
        <translation>среднее время в очереди среди ожидавших</translation>
    </message>
    <message>
        <source>length of the user chain</source>
        <translation>длина списка пользователя</translation>
    </message>
    <message>
        <source>greatest length of the user chain</source>
        <translation>наибольшая длина списка пользователя</translation>
    </message>
    <message>
        <source>entries into the user chain</source>
        <translation>число входов в список пользователя</translation>
    </message>
    <message>
        <source>mean length of the user chain</source>
        <translation>средняя длина списка пользователя</translation>
    </message>
    <message>
        <source>mean time on the user chain</source>
        <translation>среднее время в списке пользователя</translation>
    </message>
    <message>
        <source>entries in the table</source>
        <translation>число записей в таблице</translation>
    </message>
    <message>
        <source>mean of the table</source>
        <translation>среднее по таблице</translation>
    </message>
    <message>
        <source>standard deviation of the table</source>
        <translation>стандартное отклонение по таблице</translation>
    </message>
    <message>
        <source>value of the savevalue</source>
        <translation>значение сохраняемой величины</translation>
    </message>
    <message>
        <source>element of the matrix</source>
        <translation>элемент матрицы</translation>
    </message>
    <message>
        <source>1 if the logic switch is set</source>
        <translation>1, если логический ключ включён</translation>
    </message>
    <message>
        <source>1 if the logic switch is reset</source>
        <translation>1, если логический ключ выключен</translation>
    </message>
    <message>
        <source>size of the numeric group</source>
        <translation>размер числовой группы</translation>
    </message>
    <message>
        <source>size of the transaction group</source>
        <translation>размер группы транзактов</translation>
    </message>
    <message>
        <source>value of the function</source>
        <translation>значение функции</translation>
    </message>
    <message>
        <source>value of the variable</source>
        <translation>значение переменной</translation>
    </message>
    <message>
        <source>value of the Boolean variable</source>
        <translation>значение булевой переменной</translation>
    </message>
</context>
<context>
    <name>attribute-as-name</name>
    <message>
        <source>%1 cannot be a name, because it is a system numerical attribute
Choose another name, such as %1_.</source>
        <translation>%1 не может быть именем, потому что это системный числовой атрибут (СЧА)
Выберите другое имя, например %1_.</translation>
    </message>
</context>
<context>
    <name>attribute-index</name>
    <message>
        <source>%1 takes one number or name in its parentheses</source>
        <translation>у %1 в скобках должно стоять одно число или имя</translation>
    </message>
</context>
<context>
    <name>bad-amount</name>
    <message>
        <source>The amount in %1 is %2, but it must be from 0 to 2147483647.</source>
        <translation>Количество в %1 равно %2, а должно быть от 0 до 2147483647.</translation>
    </message>
</context>
<context>
    <name>bad-ampervariable</name>
    <message>
        <source>an ampervariable was expected here
Its name starts with &amp;.</source>
        <translation>здесь ожидалась амперпеременная
Её имя начинается с &amp;.</translation>
    </message>
</context>
<context>
    <name>bad-class</name>
    <message>
        <source>operand E of %1 must be an SNA without its number or name
Write it as in Q, F, S or X.</source>
        <translation>операнд E блока %1 должен быть классом СЧА без номера
Например: Q, F, S или X.</translation>
    </message>
</context>
<context>
    <name>bad-condition</name>
    <message>
        <source>%1 is not a condition of %2
Write one of: %3.</source>
        <translation>%1 не является условием блока %2
Напишите одно из: %3.</translation>
    </message>
</context>
<context>
    <name>bad-conjugate</name>
    <message>
        <source>Operand A of MATCH names block %1, which is not a MATCH.
Write the label of the other MATCH of the pair.</source>
        <translation>Операнд A блока MATCH указывает на блок %1, а это не MATCH.
Укажите метку сопряжённого блока MATCH.</translation>
    </message>
</context>
<context>
    <name>bad-directive</name>
    <message>
        <source>;@%1 must be followed by one of: %2</source>
        <translation>после ;@%1 должно стоять одно из: %2</translation>
    </message>
    <message>
        <source>;@draws must stand on the line of a GENERATE or an ADVANCE</source>
        <translation>;@draws должна стоять в строке с GENERATE или ADVANCE</translation>
    </message>
    <message>
        <source>an interval in ;@draws cannot be negative</source>
        <translation>интервал в ;@draws не может быть отрицательным</translation>
    </message>
    <message>
        <source>this ;@%1 contradicts an earlier one
Keep only one of them.</source>
        <translation>эта директива ;@%1 противоречит прежней
Оставьте только одну из них.</translation>
    </message>
</context>
<context>
    <name>bad-docommand</name>
    <message>
        <source>DoCommand cannot perform &quot;%1&quot;.</source>
        <translation>DoCommand не может выполнить «%1».</translation>
    </message>
</context>
<context>
    <name>bad-entity-number</name>
    <message>
        <source>%1 cannot be operand %2 of %3
Write a name or a positive whole number.</source>
        <translation>%1 не может быть операндом %2 в %3
Напишите имя или целое положительное число.</translation>
    </message>
    <message>
        <source>%1 number %2 cannot exist: numbers start at 1.
Check the operand. A word such as Q1 or P1 is an attribute, and stands for its value.</source>
        <translation>У %1 не может быть номера %2: номера начинаются с 1.
Проверьте операнд. Слово вроде Q1 или P1 — это СЧА, и оно означает своё значение.</translation>
    </message>
</context>
<context>
    <name>bad-execute</name>
    <message>
        <source>EXECUTE cannot perform block %1.</source>
        <translation>EXECUTE не может выполнить блок %1.</translation>
    </message>
</context>
<context>
    <name>bad-include</name>
    <message>
        <source>the name of the file must stand in double quotes</source>
        <translation>имя файла должно стоять в двойных кавычках</translation>
    </message>
    <message>
        <source>no file can be included here
Save the model first.</source>
        <translation>здесь нельзя включить файл
Сначала сохраните модель.</translation>
    </message>
</context>
<context>
    <name>bad-indirection</name>
    <message>
        <source>only a parameter can follow *, and %1 is not a parameter
Put the value in a parameter with ASSIGN first. To multiply, write #.</source>
        <translation>после * может стоять только параметр, а %1 им не является
Сначала запишите значение в параметр блоком ASSIGN. Для умножения пишите #.</translation>
    </message>
</context>
<context>
    <name>bad-initial</name>
    <message>
        <source>INITIAL cannot set %1
It sets a savevalue (X$Name), a logic switch (LS$Name) or a matrix.</source>
        <translation>INITIAL не может задать %1
Она задаёт сохраняемую величину (X$Имя), логический ключ (LS$Имя) или матрицу.</translation>
    </message>
</context>
<context>
    <name>bad-keyword</name>
    <message>
        <source>%1 cannot be operand %2 of %3
Write one of: %4.</source>
        <translation>%1 не может быть операндом %2 в %3
Напишите одно из: %4.</translation>
    </message>
</context>
<context>
    <name>bad-label</name>
    <message>
        <source>a label takes no colon</source>
        <translation>после метки двоеточие не ставится</translation>
    </message>
    <message>
        <source>%1 cannot be a label
A name starts with a letter, and has only letters, digits and _.</source>
        <translation>%1 не может быть меткой
Имя начинается с буквы и состоит только из букв, цифр и знака _.</translation>
    </message>
</context>
<context>
    <name>bad-macro</name>
    <message>
        <source>this ENDMACRO has no STARTMACRO</source>
        <translation>у этого ENDMACRO нет STARTMACRO</translation>
    </message>
    <message>
        <source>this STARTMACRO has no ENDMACRO</source>
        <translation>у этого STARTMACRO нет ENDMACRO</translation>
    </message>
    <message>
        <source>the macro %1 is not defined
Define it above, with STARTMACRO and ENDMACRO.</source>
        <translation>макрос %1 не определён
Определите его выше с помощью STARTMACRO и ENDMACRO.</translation>
    </message>
</context>
<context>
    <name>bad-name</name>
    <message>
        <source>A name is a letter followed by letters, digits and “_”.</source>
        <translation>Имя — это буква, за которой идут буквы, цифры и «_».</translation>
    </message>
    <message>
        <source>%1 is a word of the language.</source>
        <translation>%1 — служебное слово языка.</translation>
    </message>
    <message>
        <source>The name %1 is already in use.</source>
        <translation>Имя %1 уже используется.</translation>
    </message>
    <message>
        <source>With the name %1 here the model would no longer translate.</source>
        <translation>С именем %1 в этом месте модель перестанет транслироваться.</translation>
    </message>
    <message>
        <source>%1 is also used in the included file %2.</source>
        <translation>%1 используется также во включаемом файле %2.</translation>
    </message>
</context>
<context>
    <name>bad-number</name>
    <message>
        <source>a whole number was expected here</source>
        <translation>здесь ожидалось целое число</translation>
    </message>
    <message>
        <source>%1 is neither a number nor a name
A name starts with a letter.</source>
        <translation>%1 — не число и не имя
Имя начинается с буквы.</translation>
    </message>
    <message>
        <source>the number %1 is too large</source>
        <translation>число %1 слишком велико</translation>
    </message>
</context>
<context>
    <name>bad-option</name>
    <message>
        <source>--to-encoding applies only to plain text.
Leave it out: GPSS World&apos;s file holds any character.</source>
        <translation>--to-encoding относится только к обычному тексту.
Уберите этот параметр: файл GPSS World вмещает любые символы.</translation>
    </message>
</context>
<context>
    <name>bad-range</name>
    <message>
        <source>%1 is not a range
A range runs upwards between two numbers of one class, as in X1-X5.</source>
        <translation>%1 не является диапазоном
Диапазон идёт по возрастанию между двумя номерами одного класса, например X1-X5.</translation>
    </message>
    <message>
        <source>In %1, the range from %2 to %3 is empty or too long.
Check operands B and C: the lower bound comes first.</source>
        <translation>В %1 диапазон от %2 до %3 пуст или слишком велик.
Проверьте операнды B и C: сначала идёт нижняя граница.</translation>
    </message>
</context>
<context>
    <name>bad-search</name>
    <message>
        <source>%1 needs a value to compare with in operand D, and an SNA without its number, such as Q or F, in operand E.</source>
        <translation>Для %1 нужно значение для сравнения в операнде D и СЧА без номера, например Q или F, в операнде E.</translation>
    </message>
</context>
<context>
    <name>bad-setting</name>
    <message>
        <source>&quot;%1&quot; is not a name with one number.
Write it as in Mean=2.5. For several values, use gpss sweep.</source>
        <translation>«%1» — не имя с одним числом.
Пишите так: Mean=2.5. Для нескольких значений есть gpss sweep.</translation>
    </message>
    <message>
        <source>Nothing in the model reads %1, so its value would change nothing.
Write %1 in the operand that it should set.</source>
        <translation>В модели ничто не читает %1, поэтому это значение ничего не изменит.
Запишите %1 в том операнде, который оно должно задавать.</translation>
    </message>
    <message>
        <source>CLEAR wipes %1 before the run (%2), so its value would change nothing.
Put the INITIAL after the CLEAR.</source>
        <translation>CLEAR обнуляет %1 до прогона (%2), поэтому это значение ничего не изменит.
Поставьте INITIAL после CLEAR.</translation>
    </message>
</context>
<context>
    <name>bad-size</name>
    <message>
        <source>The sizes of a temporary matrix are whole numbers from 1, with at most %1 elements in all.</source>
        <translation>Размеры временной матрицы — целые числа от 1, а всего элементов не больше %1.</translation>
    </message>
    <message>
        <source>The size in &quot;%1&quot; is %2, but the limits are %3 and %4.</source>
        <translation>Размер в «%1» равен %2, а допустимо от %3 до %4.</translation>
    </message>
    <message>
        <source>A class of &quot;%1&quot; must be wider than 0, and so must the period of RT.</source>
        <translation>Ширина интервала в «%1» должна быть больше 0, как и период RT.</translation>
    </message>
</context>
<context>
    <name>bad-storage</name>
    <message>
        <source>%1 does not name a storage
Write NAME STORAGE 5, or STORAGE S$NAME,5.</source>
        <translation>%1 не обозначает МКУ
Пишите ИМЯ STORAGE 5 или STORAGE S$ИМЯ,5.</translation>
    </message>
</context>
<context>
    <name>bad-stream</name>
    <message>
        <source>Data stream number %1 cannot exist: numbers start at 1.</source>
        <translation>Потока данных с номером %1 быть не может: номера начинаются с 1.</translation>
    </message>
</context>
<context>
    <name>bare-expression</name>
    <message>
        <source>an expression in an operand must stand in parentheses
Write it as in (P1 + 2).</source>
        <translation>выражение в операнде должно стоять в скобках
Например: (P1 + 2).</translation>
    </message>
    <message>
        <source>an expression in an operand must stand in parentheses
Write (%1).</source>
        <translation>выражение в операнде должно стоять в скобках
Напишите (%1).</translation>
    </message>
</context>
<context>
    <name>blank-after-comma</name>
    <message>
        <source>these operands are read as %2, because in GPSS World a blank after a comma skips an operand
If you mean %1, remove the blank; Fix does that.</source>
        <translation>эти операнды прочитаны как %2, потому что в GPSS World пробел после запятой пропускает операнд
Если имелось в виду %1, уберите пробел; это делает кнопка «Исправить».</translation>
    </message>
    <message>
        <source>these operands are read as %1, but GPSS World reads them as %2: there a blank after a comma skips an operand
Remove the blank to mean %1 in both programs. For GPSS World&apos;s figures write %2; Fix does that.</source>
        <translation>эти операнды прочитаны как %1, но GPSS World читает их как %2: там пробел после запятой пропускает операнд
Уберите пробел, и обе программы прочтут %1. Чтобы получить результаты GPSS World, напишите %2; это делает кнопка «Исправить».</translation>
    </message>
</context>
<context>
    <name>blank-ends-operands</name>
    <message>
        <source>in %1 a blank ends the operands, so this is read as a comment
Remove the blank after the comma.</source>
        <translation>в %1 пробел завершает операнды, поэтому этот текст считается комментарием
Уберите пробел после запятой.</translation>
    </message>
</context>
<context>
    <name>blank-for-comma</name>
    <message>
        <source>%1 is read as operand %2, though no comma stands before it
Put a comma there, or ; if this is a comment.</source>
        <translation>%1 считается операндом %2, хотя перед ним нет запятой
Поставьте запятую или ;, если это комментарий.</translation>
    </message>
</context>
<context>
    <name>blank-in-operands</name>
    <message>
        <source>these operands are read as %1, but GPSS World may read them otherwise: there a blank after a comma skips an operand
Remove the blank.</source>
        <translation>эти операнды прочитаны как %1, но GPSS World может прочесть их иначе: там пробел после запятой пропускает операнд
Уберите пробел.</translation>
    </message>
</context>
<context>
    <name>block-limit</name>
    <message>
        <source>The run has reached its limit of %1 block entries.</source>
        <translation>Прогон достиг предела числа входов в блоки: %1.</translation>
    </message>
</context>
<context>
    <name>breakpoint</name>
    <message>
        <source>Stopped at the breakpoint on block %1.</source>
        <translation>Сработала точка останова на блоке %1.</translation>
    </message>
    <message>
        <source>Stopped at the breakpoint on transaction %1.</source>
        <translation>Сработала точка останова на транзакте %1.</translation>
    </message>
    <message>
        <source>Stopped at a time tie.</source>
        <translation>Остановка на временном узле.</translation>
    </message>
    <message>
        <source>The model has no block %1.</source>
        <translation>В модели нет блока %1.</translation>
    </message>
    <message>
        <source>Stopped because %1 has become true.</source>
        <translation>Остановка: выполнилось условие %1.</translation>
    </message>
    <message>
        <source>No breakpoint was hit earlier, so the run is back at its beginning.</source>
        <translation>Раньше ни одна точка останова не срабатывала, поэтому прогон вернулся к началу.</translation>
    </message>
    <message>
        <source>Stopped at the breakpoint on line %1.</source>
        <translation>Сработала точка останова в строке %1.</translation>
    </message>
    <message>
        <source>There is no block or statement at or below line %1.</source>
        <translation>В строке %1 и ниже нет ни блока, ни оператора.</translation>
    </message>
</context>
<context>
    <name>cannot-write</name>
    <message>
        <source>Cannot write %1: it is a folder.
Name a file inside it.</source>
        <translation>Не удалось записать %1: это папка.
Укажите файл внутри неё.</translation>
    </message>
    <message>
        <source>Cannot write %1: it is not an ordinary file.
Choose another name.</source>
        <translation>Не удалось записать %1: это не обычный файл.
Выберите другое имя.</translation>
    </message>
    <message>
        <source>Cannot write %1: the file is read-only.
Choose another name.</source>
        <translation>Не удалось записать %1: файл доступен только для чтения.
Выберите другое имя.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>Не удалось записать %1: %2</translation>
    </message>
    <message>
        <source>Cannot write %1: the encoding %2 lacks some of its characters.</source>
        <translation>Не удалось записать %1: в кодировке %2 нет некоторых его символов.</translation>
    </message>
    <message>
        <source>Cannot write %1: it is in GPSS World&apos;s own format.
Write to a plain text file.</source>
        <translation>Не удалось записать %1: это файл в собственном формате GPSS World.
Записывайте в обычный текстовый файл.</translation>
    </message>
    <message>
        <source>What the model wrote to this file is lost.</source>
        <translation>То, что модель записала в этот файл, потеряно.</translation>
    </message>
    <message>
        <source>The output is incomplete, because it could not be written: %1</source>
        <translation>Вывод неполон, потому что его не удалось записать: %1</translation>
    </message>
    <message>
        <source>Cannot write %1: it ends in the middle of a character.
Open it in a text editor, and save it again.</source>
        <translation>Не удалось записать %1: файл обрывается посреди символа.
Откройте его в текстовом редакторе и сохраните заново.</translation>
    </message>
</context>
<context>
    <name>cell-overflow</name>
    <message>
        <source>%1 does not fit in %2 bits, and is stored as %3.
Use a wider type, such as PF or XF.</source>
        <translation>Число %1 не помещается в %2 бит и сохранено как %3.
Возьмите более широкий тип, например PF или XF.</translation>
    </message>
</context>
<context>
    <name>change</name>
    <message>
        <source>Transaction %1 did it in block %2, at clock %3.</source>
        <translation>Это сделал транзакт %1 в блоке %2 в момент %3.</translation>
    </message>
    <message>
        <source>The statement on line %1 did it, at clock %2.</source>
        <translation>Это сделал оператор в строке %1 в момент %2.</translation>
    </message>
    <message>
        <source>The statement on line %1 of an included file did it, at clock %2.</source>
        <translation>Это сделал оператор в строке %1 включённого файла в момент %2.</translation>
    </message>
    <message>
        <source>The command %1 did it, at clock %2.</source>
        <translation>Это сделала команда %1 в момент %2.</translation>
    </message>
    <message>
        <source>Facility %1 was idle, and is now held by transaction %3.</source>
        <translation>ОКУ %1 было свободно, а теперь занято транзактом %3.</translation>
    </message>
    <message>
        <source>Facility %1 was held by transaction %2, and is now idle.</source>
        <translation>ОКУ %1 было занято транзактом %2, а теперь свободно.</translation>
    </message>
    <message>
        <source>Facility %1 passed from transaction %2 to transaction %3.</source>
        <translation>ОКУ %1 перешло от транзакта %2 к транзакту %3.</translation>
    </message>
    <message>
        <source>It happened as the clock moved to %1.</source>
        <translation>Это произошло, когда модельное время стало равно %1.</translation>
    </message>
    <message>
        <source>Transaction %1 is created here, without this parameter.</source>
        <translation>Здесь создаётся транзакт %1, и этого параметра у него нет.</translation>
    </message>
    <message>
        <source>Transaction %1 is created here, with the value %2.</source>
        <translation>Здесь создаётся транзакт %1, уже со значением %2.</translation>
    </message>
    <message>
        <source>%1 changed from %2 to %3.</source>
        <translation>Значение %1 изменилось с %2 на %3.</translation>
    </message>
    <message>
        <source>Parameter %1 of transaction %4 changed from %2 to %3.</source>
        <translation>Параметр %1 транзакта %4 изменился с %2 на %3.</translation>
    </message>
    <message>
        <source>The priority of transaction %4 changed from %2 to %3.</source>
        <translation>Приоритет транзакта %4 изменился с %2 на %3.</translation>
    </message>
    <message>
        <source>The content of %1 stayed the same: one transaction left, and another took its place.</source>
        <translation>Содержимое %1 осталось прежним: один транзакт вышел, а другой занял его место.</translation>
    </message>
    <message>
        <source>%1 was unavailable, and is now available.</source>
        <translation>Объект %1 был недоступен, а теперь доступен.</translation>
    </message>
    <message>
        <source>%1 was available, and is now unavailable.</source>
        <translation>Объект %1 был доступен, а теперь недоступен.</translation>
    </message>
    <message>
        <source>The capacity of storage %1 was set to %3.</source>
        <translation>Ёмкость МКУ %1 стала равна %3.</translation>
    </message>
    <message>
        <source>The content of storage %1 changed from %2 to %3.</source>
        <translation>Содержимое МКУ %1 изменилось с %2 на %3.</translation>
    </message>
    <message>
        <source>The length of queue %1 changed from %2 to %3.</source>
        <translation>Длина очереди %1 изменилась с %2 на %3.</translation>
    </message>
    <message>
        <source>The length of user chain %1 changed from %2 to %3.</source>
        <translation>Длина списка пользователя %1 изменилась с %2 на %3.</translation>
    </message>
    <message>
        <source>The number of entries in table %1 changed from %2 to %3.</source>
        <translation>Число входов в таблицу %1 изменилось с %2 на %3.</translation>
    </message>
    <message>
        <source>Logic switch %1 was reset, and is now set.</source>
        <translation>Логический ключ %1 был выключен, а теперь включён.</translation>
    </message>
    <message>
        <source>Logic switch %1 was set, and is now reset.</source>
        <translation>Логический ключ %1 был включён, а теперь выключен.</translation>
    </message>
    <message>
        <source>Savevalue %1 changed from %2 to %3.</source>
        <translation>Сохраняемая величина %1 изменилась с %2 на %3.</translation>
    </message>
    <message>
        <source>The size of group %1 changed from %2 to %3.</source>
        <translation>Размер группы %1 изменился с %2 на %3.</translation>
    </message>
    <message>
        <source>A temporary exists only during its call. To see it change, go back statement by statement.</source>
        <translation>Временная переменная существует только во время вызова. Чтобы увидеть, как она менялась, идите назад по операторам.</translation>
    </message>
    <message>
        <source>Nothing changed this value before the present moment.</source>
        <translation>До текущего момента это значение ничто не меняло.</translation>
    </message>
</context>
<context>
    <name>character-lacking</name>
    <message>
        <source>Cannot write %1: the encoding %2 lacks the character “%3” (%4) of line %5.
Replace the character, or choose UTF-8.</source>
        <translation>Не удаётся записать %1: в кодировке %2 нет символа «%3» (%4) из строки %5.
Замените символ или выберите UTF-8.</translation>
    </message>
</context>
<context>
    <name>clock-stands-still</name>
    <message>
        <source>The clock has stood still for %1 block entries, in a loop through blocks %2.
Put an ADVANCE in the loop, or give the GENERATE an interval or a limit.</source>
        <translation>Таймер стоит на месте (входов в блоки: %1) в цикле через блоки %2.
Добавьте в цикл ADVANCE или задайте в GENERATE интервал либо ограничитель.</translation>
    </message>
    <message>
        <source>The model has computed for too long without the clock moving, in a loop through blocks %1.
Put an ADVANCE in the loop. If the loop does end, raise the limit with --max-standstill.</source>
        <translation>Модель слишком долго считает, не продвигая модельное время, в цикле из блоков %1.
Добавьте в цикл ADVANCE. Если цикл конечен, увеличьте предел ключом --max-standstill.</translation>
    </message>
    <message>
        <source>The model has computed for too long without the clock moving.
Look for commands or variables that repeat for ever. If they do end, raise the limit with --max-standstill.</source>
        <translation>Модель слишком долго считает, не продвигая модельное время.
Ищите команды или переменные, которые повторяются бесконечно. Если они конечны, увеличьте предел ключом --max-standstill.</translation>
    </message>
    <message>
        <source>The commands have taken %1 steps without running the model.
Look for a loop of commands, or a loop in an EXPERIMENT, that never ends.</source>
        <translation>Команды выполняются, не запуская модель; сделано шагов: %1.
Ищите бесконечный цикл в командах или в EXPERIMENT.</translation>
    </message>
</context>
<context>
    <name>comment-without-semicolon</name>
    <message>
        <source>“%1” stands after the operands
If it is a comment, start it with ;.</source>
        <translation>«%1» стоит после операндов
Если это комментарий, начните его с ;.</translation>
    </message>
</context>
<context>
    <name>comparison</name>
    <message>
        <source>Report %1 of %2 in the file, and report %3 of %4 in the run:</source>
        <translation>Отчёт %1 из %2 в файле и отчёт %3 из %4 в прогоне:</translation>
    </message>
</context>
<context>
    <name>condition</name>
    <message>
        <source>equal</source>
        <translation>равно</translation>
    </message>
    <message>
        <source>not equal</source>
        <translation>не равно</translation>
    </message>
    <message>
        <source>greater</source>
        <translation>больше</translation>
    </message>
    <message>
        <source>greater or equal</source>
        <translation>больше или равно</translation>
    </message>
    <message>
        <source>less</source>
        <translation>меньше</translation>
    </message>
    <message>
        <source>less or equal</source>
        <translation>меньше или равно</translation>
    </message>
    <message>
        <source>the least</source>
        <translation>наименьшее</translation>
    </message>
    <message>
        <source>the greatest</source>
        <translation>наибольшее</translation>
    </message>
    <message>
        <source>the facility is in use</source>
        <translation>ОКУ занято</translation>
    </message>
    <message>
        <source>the facility is not in use</source>
        <translation>ОКУ свободно</translation>
    </message>
    <message>
        <source>the facility is preempted</source>
        <translation>ОКУ захвачено с прерыванием</translation>
    </message>
    <message>
        <source>the facility is not preempted</source>
        <translation>ОКУ не захвачено с прерыванием</translation>
    </message>
    <message>
        <source>the facility is available</source>
        <translation>ОКУ доступно</translation>
    </message>
    <message>
        <source>the facility is not available</source>
        <translation>ОКУ недоступно</translation>
    </message>
    <message>
        <source>the storage is empty</source>
        <translation>МКУ пусто</translation>
    </message>
    <message>
        <source>the storage is not empty</source>
        <translation>МКУ не пусто</translation>
    </message>
    <message>
        <source>the storage is full</source>
        <translation>МКУ заполнено</translation>
    </message>
    <message>
        <source>the storage is not full</source>
        <translation>МКУ не заполнено</translation>
    </message>
    <message>
        <source>the storage is available</source>
        <translation>МКУ доступно</translation>
    </message>
    <message>
        <source>the storage is not available</source>
        <translation>МКУ недоступно</translation>
    </message>
    <message>
        <source>the logic switch is set</source>
        <translation>логический ключ включён</translation>
    </message>
    <message>
        <source>the logic switch is reset</source>
        <translation>логический ключ выключен</translation>
    </message>
    <message>
        <source>a relative waits in the block</source>
        <translation>в блоке ждёт родственный транзакт</translation>
    </message>
    <message>
        <source>no relative waits in the block</source>
        <translation>в блоке нет родственного транзакта</translation>
    </message>
    <message>
        <source>set the switch</source>
        <translation>включить ключ</translation>
    </message>
    <message>
        <source>reset the switch</source>
        <translation>выключить ключ</translation>
    </message>
    <message>
        <source>invert the switch</source>
        <translation>инвертировать ключ</translation>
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
        <translation>%1 равно %2</translation>
    </message>
    <message>
        <source>%1 is not equal to %2</source>
        <translation>%1 не равно %2</translation>
    </message>
    <message>
        <source>facility %1 is held by transaction %2</source>
        <translation>ОКУ %1 занято транзактом %2</translation>
    </message>
    <message>
        <source>facility %1 is free</source>
        <translation>ОКУ %1 свободно</translation>
    </message>
    <message>
        <source>facility %1 is preempted</source>
        <translation>ОКУ %1 прервано</translation>
    </message>
    <message>
        <source>facility %1 is not preempted</source>
        <translation>ОКУ %1 не прервано</translation>
    </message>
    <message>
        <source>facility %1 is available</source>
        <translation>ОКУ %1 доступно</translation>
    </message>
    <message>
        <source>facility %1 is unavailable</source>
        <translation>ОКУ %1 недоступно</translation>
    </message>
    <message>
        <source>storage %1 is empty</source>
        <translation>МКУ %1 пусто</translation>
    </message>
    <message>
        <source>storage %1 is not empty (%3 in use)</source>
        <translation>МКУ %1 не пусто (занято %3)</translation>
    </message>
    <message>
        <source>storage %1 is full (%3 of %4 in use)</source>
        <translation>МКУ %1 заполнено (занято %3 из %4)</translation>
    </message>
    <message>
        <source>storage %1 is not full (%3 of %4 in use)</source>
        <translation>МКУ %1 не заполнено (занято %3 из %4)</translation>
    </message>
    <message>
        <source>storage %1 is available</source>
        <translation>МКУ %1 доступно</translation>
    </message>
    <message>
        <source>storage %1 is unavailable</source>
        <translation>МКУ %1 недоступно</translation>
    </message>
    <message>
        <source>logic switch %1 is set</source>
        <translation>логический ключ %1 включён</translation>
    </message>
    <message>
        <source>logic switch %1 is reset</source>
        <translation>логический ключ %1 выключен</translation>
    </message>
    <message>
        <source>a relative waits in block %1</source>
        <translation>в блоке %1 ждёт транзакт того же семейства</translation>
    </message>
    <message>
        <source>no relative waits in block %1</source>
        <translation>в блоке %1 нет транзакта того же семейства</translation>
    </message>
    <message>
        <source>no exit is open</source>
        <translation>все выходы закрыты</translation>
    </message>
    <message>
        <source>%1 does not hold</source>
        <translation>условие %1 не выполнено</translation>
    </message>
    <message>
        <source>facility %1 is held by transaction %2, which has left the model</source>
        <translation>ОКУ %1 занято транзактом %2, который уже покинул модель</translation>
    </message>
    <message>
        <source>it needs %2 of storage %1, which has %3 of %4 free</source>
        <translation>в МКУ %1 нужно каналов — %2, а свободно %3 из %4</translation>
    </message>
    <message>
        <source>it is on user chain %1</source>
        <translation>он в списке пользователя %1</translation>
    </message>
    <message>
        <source>relatives still missing: %1</source>
        <translation>не хватает транзактов семейства: %1</translation>
    </message>
</context>
<context>
    <name>cyrillic-keyword</name>
    <message>
        <source>%1 has a Cyrillic letter that looks like a Latin one
Type %2 again with the Latin layout.</source>
        <translation>в %1 есть кириллическая буква, похожая на латинскую
Наберите %2 заново в латинской раскладке.</translation>
    </message>
</context>
<context>
    <name>cyrillic-letter</name>
    <message>
        <source>%1 has the Cyrillic letter “%2”, so it is not the Latin name %3
Retype the name in Latin letters.</source>
        <translation>в имени %1 есть кириллическая буква «%2», поэтому это не латинское имя %3
Наберите имя заново латинскими буквами.</translation>
    </message>
</context>
<context>
    <name>damaged-file</name>
    <message>
        <source>%1 is a file of GPSS World, but it is damaged or cut short.
Copy it again, or save it anew from GPSS World.</source>
        <translation>%1 — файл GPSS World, но он повреждён или обрезан.
Скопируйте его ещё раз или заново сохраните в GPSS World.</translation>
    </message>
    <message>
        <source>The settings in %1 are damaged, so the new file has the defaults.</source>
        <translation>Настройки в %1 повреждены, поэтому в новом файле они стандартные.</translation>
    </message>
</context>
<context>
    <name>damaged-report</name>
    <message>
        <source>Line %1 of the report cannot be read: %2</source>
        <translation>Не удаётся прочитать строку %1 отчёта: %2</translation>
    </message>
    <message>
        <source>The report is damaged or incomplete.
Save all of it again from GPSS World.</source>
        <translation>Отчёт повреждён или неполон.
Сохраните его из GPSS World заново и целиком.</translation>
    </message>
</context>
<context>
    <name>decimal-comma</name>
    <message>
        <source>a comma cannot stand inside a number
Write a fraction with a point, as in 2.5.</source>
        <translation>внутри числа не может стоять запятая
Пишите дробь через точку, например 2.5.</translation>
    </message>
    <message>
        <source>%1,%2 is read as two operands, not as a number with a decimal comma
Write a fraction with a point: %1.%2.</source>
        <translation>%1,%2 читается как два операнда, а не как число с десятичной запятой
Пишите дробь через точку: %1.%2.</translation>
    </message>
    <message>
        <source>%1, line %2: &quot;%3&quot; is taken to have a decimal comma, and is read as %4.
Write numbers with a point, and with nothing between their thousands.</source>
        <translation>%1, строка %2: запятая в «%3» принята за десятичную, и число прочитано как %4.
Пишите числа с точкой и без разделителей тысяч.</translation>
    </message>
    <message>
        <source>%1, line %2: &quot;%3&quot; has a decimal comma, so GPSS World reads it as %4 and drops &quot;%5&quot;.
Write numbers with a point, or save the model as plain text, which understands the comma.</source>
        <translation>%1, строка %2: в «%3» десятичная запятая, поэтому GPSS World читает это как %4 и отбрасывает «%5».
Пишите числа с точкой или сохраните модель как обычный текст: в нём запятая понимается.</translation>
    </message>
    <message>
        <source>a point of a function is two numbers, but more follow here
Write fractions with a decimal point, and separate the pairs with /: 0.5,1/1,2.</source>
        <translation>точка функции — это два числа, а здесь их больше
Пишите дроби через точку, а пары разделяйте знаком /: 0.5,1/1,2.</translation>
    </message>
</context>
<context>
    <name>declared-twice</name>
    <message>
        <source>%1 is defined twice.</source>
        <translation>Имя %1 определено дважды.</translation>
    </message>
</context>
<context>
    <name>defined-too-late</name>
    <message>
        <source>this %1 comes after START, so %2 is not defined during the run
Move it above START.</source>
        <translation>команда %1 стоит после START, поэтому %2 во время прогона не описано
Перенесите её выше START.</translation>
    </message>
</context>
<context>
    <name>dialect-detected</name>
    <message>
        <source>this model is read as GPSS/H, because it has SIMULATE and END
If it comes from a GPSS/360 textbook, add the line ;@dialect classic.</source>
        <translation>модель читается как GPSS/H, потому что в ней есть SIMULATE и END
Если она из учебника по GPSS/360, добавьте строку ;@dialect classic.</translation>
    </message>
    <message>
        <source>this model is read as %1, because of “%2”
The line ;@dialect %3 confirms that; another dialect can be named likewise.</source>
        <translation>модель читается как %1 из-за «%2»
Строка ;@dialect %3 подтверждает это; так же можно указать другой диалект.</translation>
    </message>
    <message>
        <source>(the figures depend on the dialect)</source>
        <translation>(от диалекта зависят результаты)</translation>
    </message>
    <message>
        <source>(the figures depend on the dialect; for GPSS World&apos;s, write %1 in place of END, as Fix does)</source>
        <translation>(от диалекта зависят результаты; чтобы получить результаты GPSS World, напишите %1 вместо END или нажмите «Исправить»)</translation>
    </message>
    <message>
        <source>(the figures depend on the dialect; for GPSS World&apos;s, add the line %1, as Fix does)</source>
        <translation>(от диалекта зависят результаты; чтобы получить результаты GPSS World, добавьте строку %1 или нажмите «Исправить»)</translation>
    </message>
</context>
<context>
    <name>distribution-argument</name>
    <message>
        <source>Argument %2 of %1 is %3, but must be a finite number.</source>
        <translation>Аргумент %2 функции %1 равен %3, а должен быть конечным числом.</translation>
    </message>
    <message>
        <source>Argument %2 of %1 is %3, but must be above 0.
Argument 1 is the number of the random stream.</source>
        <translation>Аргумент %2 функции %1 равен %3, а должен быть больше 0.
Аргумент 1 — это номер потока случайных чисел.</translation>
    </message>
    <message>
        <source>Argument %2 of %1 is %3, but must not be negative.</source>
        <translation>Аргумент %2 функции %1 равен %3, но не может быть отрицательным.</translation>
    </message>
    <message>
        <source>Argument %2 of %1 is %3, but must be at least 1.</source>
        <translation>Аргумент %2 функции %1 равен %3, а должен быть не меньше 1.</translation>
    </message>
    <message>
        <source>Argument %2 of %1 is %3, but must be above 0 and below 1.</source>
        <translation>Аргумент %2 функции %1 равен %3, а должен быть больше 0 и меньше 1.</translation>
    </message>
    <message>
        <source>Argument %2 of %1 is %3, but must be less than argument %4, which is %5.</source>
        <translation>Аргумент %2 функции %1 равен %3, а должен быть меньше аргумента %4, равного %5.</translation>
    </message>
    <message>
        <source>Argument %2 of %1 is %3, but must not exceed argument %4, which is %5.</source>
        <translation>Аргумент %2 функции %1 равен %3, но не может превышать аргумент %4, равный %5.</translation>
    </message>
</context>
<context>
    <name>distribution-overflow</name>
    <message>
        <source>%1 drew a number too large to hold.
Check the order and the size of its arguments.</source>
        <translation>Функция %1 выдала слишком большое число.
Проверьте порядок и величину её аргументов.</translation>
    </message>
</context>
<context>
    <name>division-by-zero</name>
    <message>
        <source>%1 is divided by zero.</source>
        <translation>%1 делится на ноль.</translation>
    </message>
    <message>
        <source>%1 is divided by zero, which gives 0.</source>
        <translation>%1 делится на ноль; результат — 0.</translation>
    </message>
</context>
<context>
    <name>domain</name>
    <message>
        <source>The result of %1(%2) is too large, or is not a real number.</source>
        <translation>Результат %1(%2) слишком велик или не является вещественным числом.</translation>
    </message>
</context>
<context>
    <name>duplicate-label</name>
    <message>
        <source>The label %1 is already on line %2.
Each block needs a label of its own.</source>
        <translation>Метка %1 уже есть в строке %2.
У каждого блока должна быть своя метка.</translation>
    </message>
</context>
<context>
    <name>effects-matrix</name>
    <message>
        <source>EFFECTS needs a matrix with two elements along each dimension.</source>
        <translation>Для EFFECTS нужна матрица с двумя элементами по каждому измерению.</translation>
    </message>
</context>
<context>
    <name>effects-missing-run</name>
    <message>
        <source>EFFECTS needs all %1 runs of this design, but finds %2.</source>
        <translation>Для EFFECTS нужны все прогоны этого плана (%1), а найдено %2.</translation>
    </message>
</context>
<context>
    <name>effects-relation</name>
    <message>
        <source>&quot;%1&quot; is not a defining relation for %2 factors.
Name the factors by letters from A, as in &quot;I=ABC&quot;.</source>
        <translation>«%1» — не определяющий контраст для плана, в котором факторов %2.
Обозначайте факторы буквами начиная с A, например &quot;I=ABC&quot;.</translation>
    </message>
</context>
<context>
    <name>encoding</name>
    <message>
        <source>%1 has bytes that do not decode, and formatting would lose them
Name its encoding, as in --encoding windows-1251.</source>
        <translation>в %1 есть байты, которые не декодируются, и форматирование потеряло бы их
Укажите кодировку, например --encoding windows-1251.</translation>
    </message>
    <message>
        <source>this text is not in the encoding in which the file was read
Name the file&apos;s encoding, for example with --encoding windows-1251.</source>
        <translation>этот текст не в той кодировке, в которой прочитан файл
Укажите кодировку файла, например --encoding windows-1251.</translation>
    </message>
    <message>
        <source>%1, line %2: some letters could not be read in this encoding.
Save the file as UTF-8, or name its encoding, as in --encoding windows-1251.</source>
        <translation>%1, строка %2: некоторые буквы не удалось прочитать в этой кодировке.
Сохраните файл в UTF-8 или укажите его кодировку, например --encoding windows-1251.</translation>
    </message>
    <message>
        <source>%1 has bytes that do not decode, and converting would lose them
Name its encoding, as in --encoding windows-1251.</source>
        <translation>В %1 есть байты, которые не удаётся декодировать, и при преобразовании они пропадут
Укажите кодировку, например --encoding windows-1251.</translation>
    </message>
    <message>
        <source>Some characters of this file could not be read, and saving over it would destroy them.
Reopen it in the right encoding, or save it under another name.</source>
        <translation>Часть символов этого файла не удалось прочитать, и запись поверх него уничтожит их.
Откройте его заново в верной кодировке или сохраните под другим именем.</translation>
    </message>
</context>
<context>
    <name>endless-arrivals</name>
    <message>
        <source>this GENERATE has no interval and no limit, so the clock stops and the run can never end
Give it operand A or operand D.</source>
        <translation>у этого блока GENERATE нет ни интервала, ни предела, поэтому время остановится и прогон никогда не закончится
Задайте операнд A или D.</translation>
    </message>
</context>
<context>
    <name>endless-loop</name>
    <message>
        <source>this loop has no exit and takes no time, so the clock stops and the run can never end
Add an ADVANCE or a way out.</source>
        <translation>из этого цикла нет выхода, и он не занимает времени, поэтому время остановится и прогон никогда не закончится
Добавьте ADVANCE или выход из цикла.</translation>
    </message>
</context>
<context>
    <name>endless-procedure</name>
    <message>
        <source>Procedure %1 has worked too long without ending.
Look for a WHILE or a GOTO that repeats for ever. If it does end, raise the limit with --max-standstill.</source>
        <translation>Процедура %1 работает слишком долго и не завершается.
Поищите WHILE или GOTO, который повторяется без конца. Если она всё же завершается, поднимите предел ключом --max-standstill.</translation>
    </message>
    <message>
        <source>Procedure %1 has not ended after %2 steps.
Look for a WHILE or a GOTO that repeats for ever.</source>
        <translation>Процедура %1 не завершилась, хотя выполнено шагов: %2.
Ищите WHILE или GOTO, который повторяется бесконечно.</translation>
    </message>
</context>
<context>
    <name>endless-retries</name>
    <message>
        <source>The clock has stood still while block %1 refused its waiters again and again.
Look for a loop with no ADVANCE that changes what the block tests. If the work does end, raise the limit with --max-standstill.</source>
        <translation>Модельное время стоит, а блок %1 снова и снова отказывает ожидающим транзактам.
Поищите цикл без ADVANCE, который меняет то, что проверяет этот блок. Если вычисления всё же конечны, поднимите предел ключом --max-standstill.</translation>
    </message>
</context>
<context>
    <name>ends-as-owner</name>
    <message>
        <source>Transaction %1 ends while it is preempted at facility %2.
RELEASE or RETURN the facility first, or preempt with RE.</source>
        <translation>Транзакт %1 удаляется, будучи прерванным на ОКУ %2.
Сначала освободите ОКУ блоком RELEASE или RETURN либо захватывайте его с RE.</translation>
    </message>
    <message>
        <source>Transaction %1 ends while it owns facility %2.
Give it up first: RELEASE after SEIZE, RETURN after PREEMPT.</source>
        <translation>Транзакт %1 завершается, занимая ОКУ %2.
Сначала освободите его: RELEASE после SEIZE, RETURN после PREEMPT.</translation>
    </message>
</context>
<context>
    <name>enters-generate</name>
    <message>
        <source>this sends transactions into the GENERATE of line %1, which none may enter
Send them to the block after it.</source>
        <translation>отсюда транзакты направляются в блок GENERATE в строке %1, куда входить нельзя
Направьте их в следующий за ним блок.</translation>
    </message>
    <message>
        <source>the flow from the %1 of line %2 falls into this GENERATE, which no transaction may enter
End that flow with TERMINATE or TRANSFER.</source>
        <translation>поток из блока %1 в строке %2 попадает в этот блок GENERATE, куда входить нельзя
Завершите поток блоком TERMINATE или TRANSFER.</translation>
    </message>
    <message>
        <source>No transaction may enter a GENERATE, but one came to block %1.
End the segment above it with TERMINATE or TRANSFER.</source>
        <translation>В GENERATE входить нельзя, но транзакт пришёл к блоку %1.
Закончите предыдущий сегмент блоком TERMINATE или TRANSFER.</translation>
    </message>
    <message>
        <source>No transaction may enter a GENERATE, but one came to block %1.
Move the label to the block after the GENERATE.</source>
        <translation>Транзакт не может войти в GENERATE, но пришёл к блоку %1.
Перенесите метку на блок, следующий за GENERATE.</translation>
    </message>
</context>
<context>
    <name>entity-limit</name>
    <message>
        <source>%1 number %2 is past the limit %3 of %4.
Put this line at the top of the model: REALLOCATE %3,%2</source>
        <translation>Номер %2 для %1 превышает предел %3, равный %4.
Добавьте в начало модели строку: REALLOCATE %3,%2</translation>
    </message>
    <message>
        <source>%1 number %2 exceeds the limit %3, which is %4.
Put this line at the top of the model: REALLOCATE %3,%2</source>
        <translation>Номер %2 для %1 превышает предел %3, равный %4.
Добавьте в начало модели строку: REALLOCATE %3,%2</translation>
    </message>
</context>
<context>
    <name>error-limit</name>
    <message>
        <source>there are %1 errors by this line, so the rest is not read
Check that this file is a GPSS model.</source>
        <translation>ошибок до этой строки: %1, поэтому остальное не прочитано
Проверьте, что этот файл — модель GPSS.</translation>
    </message>
</context>
<context>
    <name>exit</name>
    <message>
        <source>yes</source>
        <translation>да</translation>
    </message>
    <message>
        <source>else</source>
        <translation>иначе</translation>
    </message>
    <message>
        <source>first</source>
        <translation>сначала</translation>
    </message>
    <message>
        <source>delayed</source>
        <translation>задержан</translation>
    </message>
    <message>
        <source>call</source>
        <translation>вызов</translation>
    </message>
    <message>
        <source>on return</source>
        <translation>по возврате</translation>
    </message>
    <message>
        <source>displaced</source>
        <translation>вытесненные</translation>
    </message>
    <message>
        <source>no</source>
        <translation>нет</translation>
    </message>
    <message>
        <source>again</source>
        <translation>повтор</translation>
    </message>
    <message>
        <source>none</source>
        <translation>нет</translation>
    </message>
    <message>
        <source>free</source>
        <translation>свободно</translation>
    </message>
    <message>
        <source>released</source>
        <translation>выведенные</translation>
    </message>
    <message>
        <source>copies</source>
        <translation>копии</translation>
    </message>
    <message>
        <source>error</source>
        <translation>ошибка</translation>
    </message>
    <message>
        <source>end</source>
        <translation>конец</translation>
    </message>
</context>
<context>
    <name>experiment</name>
    <message>
        <source>--smallest-under needs a factor and a measure.
It takes the first --set and the first --measure.</source>
        <translation>Для --smallest-under нужны фактор и показатель.
Берутся первый --set и первый --measure.</translation>
    </message>
    <message>
        <source>The name of an experiment&apos;s file ends in .json, as in %1.</source>
        <translation>Имя файла эксперимента оканчивается на .json, например %1.</translation>
    </message>
    <message>
        <source>Interrupted. Replications finished: %1 of %2.</source>
        <translation>Прервано. Завершено повторений: %1 из %2.</translation>
    </message>
    <message>
        <source>An experiment has at most %1 points.
Take fewer values.</source>
        <translation>В эксперименте может быть не более %1 точек.
Возьмите меньше значений.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.
Write values as 1,2,5 or 1:10 or 0.5:2:0.25 (from, to, step), with a decimal point.</source>
        <translation>«%1» — не число.
Пишите значения как 1,2,5, 1:10 или 0.5:2:0.25 (от, до, шаг), с десятичной точкой.</translation>
    </message>
    <message>
        <source>The range %1 does not lead from its first value to its last.
Write FROM:TO or FROM:TO:STEP.</source>
        <translation>Диапазон %1 не ведёт от первого значения к последнему.
Пишите ОТ:ДО или ОТ:ДО:ШАГ.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a factor with its values.
Write NAME=1,2,5 or NAME=1:10.</source>
        <translation>«%1» — не фактор со значениями.
Пишите ИМЯ=1,2,5 или ИМЯ=1:10.</translation>
    </message>
    <message>
        <source>The factor %1 has no values.</source>
        <translation>У фактора %1 нет значений.</translation>
    </message>
    <message>
        <source>There must be at least one replication.</source>
        <translation>Нужен хотя бы один прогон.</translation>
    </message>
    <message>
        <source>The precision is a percentage from 0 to 100.</source>
        <translation>Точность задаётся в процентах, от 0 до 100.</translation>
    </message>
    <message>
        <source>The greatest number of replications, %1, is below the first, %2.</source>
        <translation>Наибольшее число прогонов, %1, меньше начального, %2.</translation>
    </message>
    <message>
        <source>An experiment has at most %1 runs in all.
Take fewer points or replications.</source>
        <translation>Всего в эксперименте может быть не более %1 прогонов.
Уменьшите число точек или прогонов.</translation>
    </message>
    <message>
        <source>The confidence level is a percentage from 50 to 99.99.</source>
        <translation>Доверительная вероятность задаётся в процентах, от 50 до 99.99.</translation>
    </message>
    <message>
        <source>The warm-up is a time of 0 or more.</source>
        <translation>Переходный период должен быть не меньше 0.</translation>
    </message>
    <message>
        <source>The seed is a whole number from 1 to %1.</source>
        <translation>Начальное число — целое число от 1 до %1.</translation>
    </message>
    <message>
        <source>The experiment&apos;s &quot;%1&quot; has a value of the wrong kind.</source>
        <translation>У поля «%1» эксперимента значение не того вида.</translation>
    </message>
    <message>
        <source>An experiment has no &quot;%1&quot;.</source>
        <translation>У эксперимента нет поля «%1».</translation>
    </message>
    <message>
        <source>An experiment has no &quot;%1&quot;.
Did you mean %2?</source>
        <translation>У эксперимента нет поля «%1».
Возможно, имелось в виду %2?</translation>
    </message>
    <message>
        <source>This is not an experiment: its &quot;format&quot; is not &quot;%1&quot;.</source>
        <translation>Это не эксперимент: его поле «format» не равно «%1».</translation>
    </message>
    <message>
        <source>The experiment is of version %1, and this program reads up to version %2.
Update GPSS Workbench.</source>
        <translation>Эксперимент имеет версию %1, а эта программа читает версии до %2.
Обновите GPSS Workbench.</translation>
    </message>
    <message>
        <source>%1 is not valid JSON at line %2: %3.</source>
        <translation>В файле %1 ошибка JSON в строке %2: %3.</translation>
    </message>
    <message>
        <source>The experiment names no model.</source>
        <translation>В эксперименте не указана модель.</translation>
    </message>
    <message>
        <source>The model has no factor %1.
A factor is an EQU name, a storage, or a savevalue that INITIAL sets, and the model has none.</source>
        <translation>В модели нет фактора %1.
Фактор — это имя EQU, МКУ или сохраняемая величина, заданная в INITIAL, а в модели их нет.</translation>
    </message>
    <message>
        <source>The model has no factor %1.
Did you mean %2?</source>
        <translation>В модели нет фактора %1.
Возможно, имелось в виду %2?</translation>
    </message>
    <message>
        <source>The model has no factor %1.
These can be varied: %2.</source>
        <translation>В модели нет фактора %1.
Можно варьировать: %2.</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>Возможно, имелось в виду %1?</translation>
    </message>
    <message>
        <source>The measure %1 cannot be read. %2
%3</source>
        <translation>Не удаётся прочитать показатель %1. %2
%3</translation>
    </message>
    <message>
        <source>The factor %1 is given twice.</source>
        <translation>Фактор %1 указан дважды.</translation>
    </message>
    <message>
        <source>The storage %1 cannot have a capacity of %2.
A capacity is a whole number of 1 or more.</source>
        <translation>Ёмкость МКУ %1 не может быть равна %2.
Ёмкость — целое число не меньше 1.</translation>
    </message>
    <message>
        <source>The factor %1 cannot be %2: this dialect counts in whole numbers.</source>
        <translation>Фактор %1 не может быть равен %2: этот диалект считает в целых числах.</translation>
    </message>
    <message>
        <source>The model has no START, so nothing would run.
Add one to the model, or give it as a command of the experiment.</source>
        <translation>В модели нет START, поэтому прогона не будет.
Добавьте START в модель или в команды эксперимента.</translation>
    </message>
    <message>
        <source>The command &quot;%1&quot; cannot be read. %2
%3</source>
        <translation>Не удаётся прочитать команду «%1». %2
%3</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Строка %1: %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, строка %2: %3</translation>
    </message>
    <message>
        <source>The measure %1 has no value. %2</source>
        <translation>У показателя %1 нет значения. %2</translation>
    </message>
    <message>
        <source>The measure %1 is not a number.</source>
        <translation>Показатель %1 — не число.</translation>
    </message>
    <message>
        <source>STOP, STEP or HALT halted the run at time %1, before its end.</source>
        <translation>STOP, STEP или HALT остановили прогон в момент %1, до его конца.</translation>
    </message>
    <message>
        <source>No START was performed.</source>
        <translation>Команда START не выполнялась.</translation>
    </message>
    <message>
        <source>The run ended at time %1, before the warm-up of %2 was over.</source>
        <translation>Прогон закончился в момент %1, до конца переходного периода (%2).</translation>
    </message>
    <message>
        <source>There was not enough memory.</source>
        <translation>Не хватило памяти.</translation>
    </message>
    <message>
        <source>%1 of %2 replications stopped abnormally and are left out of the means (seeds: %3). Seed %4: %5</source>
        <translation>Прогонов с аварийным остановом: %1 из %2; в средние они не входят (начальные числа: %3). Начальное число %4: %5</translation>
    </message>
    <message>
        <source>The model used no facility, storage or queue, so name a measure.</source>
        <translation>Модель не использовала ни ОКУ, ни МКУ, ни очередей: укажите показатель.</translation>
    </message>
    <message>
        <source>The precision of %1 % was not reached. Replications made: %2.</source>
        <translation>Точность %1 % не достигнута. Выполнено прогонов: %2.</translation>
    </message>
    <message>
        <source>The smallest %1 that keeps %2 under %3 is %4 (%5 ± %6).</source>
        <translation>Наименьшее значение %1, при котором %2 ниже %3, — это %4 (%5 ± %6).</translation>
    </message>
    <message>
        <source>No value of %1 that was tried surely keeps %2 under %3.</source>
        <translation>Ни при одном из испытанных значений %1 нельзя ручаться, что %2 ниже %3.</translation>
    </message>
    <message>
        <source>No difference is shown between %1 and %2: %3 ± %4, at %5 % confidence.</source>
        <translation>Различие между %1 и %2 не обнаружено: %3 ± %4 при доверительной вероятности %5 %.</translation>
    </message>
    <message>
        <source>At %1 it is higher than at %2, by %3 ± %4, at %5 % confidence.</source>
        <translation>При %1 значение выше, чем при %2, на %3 ± %4 (доверительная вероятность %5 %).</translation>
    </message>
    <message>
        <source>At %1 it is lower than at %2, by %3 ± %4, at %5 % confidence.</source>
        <translation>При %1 значение ниже, чем при %2, на %3 ± %4 (доверительная вероятность %5 %).</translation>
    </message>
    <message>
        <source>Replications: %1 of %2</source>
        <translation>Прогонов: %1 из %2</translation>
    </message>
    <message>
        <source>Replications: %1 of %2, time left: %3</source>
        <translation>Прогонов: %1 из %2, осталось: %3</translation>
    </message>
    <message>
        <source>%1 is not the whole output of &quot;gpss sweep --shard&quot;.
Run that shard again, and keep its standard output only.</source>
        <translation>%1 — не полный вывод команды «gpss sweep --shard».
Выполните эту часть снова и сохраните только стандартный вывод.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names no shard.
Write I/N, such as 2/4, with I from 1 to N and N at most %2.</source>
        <translation>«%1» не задаёт часть эксперимента.
Пишите I/N, например 2/4, где I от 1 до N, а N не больше %2.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>Не удаётся прочитать %1: %2.</translation>
    </message>
    <message>
        <source>%1 is larger than 1 GB.
Use more shards.</source>
        <translation>Файл %1 больше 1 ГБ.
Разбейте эксперимент на большее число частей.</translation>
    </message>
    <message>
        <source>%1 was written by a newer version.
Update GPSS Workbench.</source>
        <translation>Файл %1 записан более новой версией.
Обновите GPSS Workbench.</translation>
    </message>
    <message>
        <source>%1 and %2 are shards of different experiments.
Every shard needs the same model, options and version of the program.</source>
        <translation>%1 и %2 — части разных экспериментов.
У всех частей должны совпадать модель, параметры и версия программы.</translation>
    </message>
    <message>
        <source>%1 is one of %2 shards, but %3 is one of %4.</source>
        <translation>%1 — одна из %2 частей, а %3 — одна из %4.</translation>
    </message>
    <message>
        <source>Shard %1/%2 is given twice: in %3 and in %4.</source>
        <translation>Часть %1/%2 дана дважды: в %3 и в %4.</translation>
    </message>
    <message>
        <source>There is no shard in %1.</source>
        <translation>В %1 нет ни одной части эксперимента.</translation>
    </message>
    <message>
        <source>These shards are missing: %1.
Run them, and merge again.</source>
        <translation>Не хватает частей: %1.
Выполните их и повторите слияние.</translation>
    </message>
    <message>
        <source>There is nothing to plot.
Give the experiment a measure.</source>
        <translation>Нечего показать на графике.
Задайте показатель эксперимента.</translation>
    </message>
    <message>
        <source>%1 is still drifting half way through the run. Make the run longer, or check whether the system is overloaded.</source>
        <translation>%1 не устанавливается и к середине прогона. Удлините прогон или проверьте, не перегружена ли система.</translation>
    </message>
    <message>
        <source>No run gave values of %1 over time.</source>
        <translation>Ни один прогон не дал значений %1 во времени.</translation>
    </message>
    <message>
        <source>%1 is steady from the start, so no warm-up is needed.</source>
        <translation>%1 держится ровно с самого начала, переходный период не нужен.</translation>
    </message>
    <message>
        <source>%1 settles by time %2: that is the suggested warm-up.</source>
        <translation>%1 устанавливается к моменту %2: это и есть рекомендуемый переходный период.</translation>
    </message>
    <message>
        <source>Runs that stopped abnormally are left out. %1</source>
        <translation>Прогоны с аварийным остановом не учтены. %1</translation>
    </message>
    <message>
        <source>%1 may include the warm-up: the model not only adds to %2, but also sets it (%3).</source>
        <translation>%1 может включать переходный период: модель не только прибавляет к %2, но и присваивает значение (%3).</translation>
    </message>
    <message>
        <source>%1 is an experiment of version %2, newer than this program&apos;s, so it is left as it is.
Save under another name, or update GPSS Workbench.</source>
        <translation>%1 — эксперимент версии %2, более новой, чем у этой программы, поэтому файл оставлен без изменений.
Сохраните под другим именем или обновите GPSS Workbench.</translation>
    </message>
    <message>
        <source>Neither the model nor a measure reads the factor %1, so all its values would give the same results.
Write %1 in the operand that it should set.</source>
        <translation>Ни модель, ни показатели не используют фактор %1, поэтому все его значения дали бы одинаковые результаты.
Запишите %1 в операнде, который он должен задавать.</translation>
    </message>
    <message>
        <source>CLEAR wipes the factor %1 (%2), so the run that is measured starts with 0 in its place. Repeat the INITIAL after the CLEAR.</source>
        <translation>CLEAR обнуляет фактор %1 (%2), поэтому измеряемый прогон начинается с 0 вместо него. Повторите INITIAL после CLEAR.</translation>
    </message>
    <message>
        <source>The factor %1 is overwritten (%2), and has no effect from then on. Remove that assignment, or vary the value that it stores.</source>
        <translation>Фактор %1 перезаписывается (%2) и после этого ни на что не влияет. Уберите это присваивание или варьируйте значение, которое оно записывает.</translation>
    </message>
    <message>
        <source>%1 is given another value later (%2). The factor takes the place of that value too.</source>
        <translation>Ниже %1 получает другое значение (%2). Фактор заменяет и его.</translation>
    </message>
    <message>
        <source>It divides by zero.</source>
        <translation>В нём происходит деление на ноль.</translation>
    </message>
    <message>
        <source>A run performs several STARTs (%1), and only the last of them is measured. To compare the others, keep one START and make what differs a factor.</source>
        <translation>В прогоне выполняется несколько команд START (%1), а измеряется только последняя. Чтобы сравнить варианты, оставьте одну START, а то, чем они различаются, сделайте фактором.</translation>
    </message>
    <message>
        <source>%1 was %2 in every replication (%3). Equal results are no proof: up to %4 % of runs may give another value.</source>
        <translation>%1 равно %2 во всех прогонах (%3). Одинаковые результаты — не доказательство: до %4 % прогонов могут дать другое значение.</translation>
    </message>
    <message>
        <source>The factor %1 had no effect: with each seed, all its values gave the same results.</source>
        <translation>Фактор %1 ни на что не повлиял: при одних и тех же случайных числах все его значения дали одинаковые результаты.</translation>
    </message>
    <message>
        <source>The theory is that of the steady state, which these runs have not reached. Make them longer, and give them a warm-up.</source>
        <translation>Теория описывает стационарный режим, которого эти прогоны не достигли. Удлините их и задайте переходный период.</translation>
    </message>
    <message>
        <source>No theory is shown. %1</source>
        <translation>Теория не показана. %1</translation>
    </message>
    <message>
        <source>No theory is shown at %1. %2</source>
        <translation>При %1 теория не показана. %2</translation>
    </message>
    <message>
        <source>Shard %1/%2 was interrupted. Replications missing from the results: %3. Run that shard again, and merge again.</source>
        <translation>Часть %1/%2 была прервана. В результатах не хватает прогонов: %3. Выполните эту часть заново и повторите объединение.</translation>
    </message>
    <message>
        <source>Formulas are known only for one queue at one facility or storage, with constant parameters, and the model is not of that form.</source>
        <translation>Формулы известны только для одной очереди к одному ОКУ или МКУ с постоянными параметрами, а модель устроена иначе.</translation>
    </message>
    <message>
        <source>This dialect cuts times to whole numbers, which the formulas do not.</source>
        <translation>Этот диалект усекает время до целых чисел, а формулы этого не учитывают.</translation>
    </message>
    <message>
        <source>The command &quot;%1&quot; may change the model.</source>
        <translation>Команда «%1» может изменить модель.</translation>
    </message>
    <message>
        <source>Formulas are known only for FR, FT, SR, SA, ST, QA and QT of the model&apos;s queue and server.</source>
        <translation>Формулы известны только для FR, FT, SR, SA, ST, QA и QT очереди и устройства модели.</translation>
    </message>
    <message>
        <source>The load is %1, so the queue grows for ever and has no steady state.</source>
        <translation>Загрузка равна %1, поэтому очередь растёт неограниченно и стационарного режима нет.</translation>
    </message>
    <message>
        <source>With several servers or a limited queue, the formulas need an exponential time of service.</source>
        <translation>При нескольких каналах или ограниченной очереди формулы требуют экспоненциального времени обслуживания.</translation>
    </message>
    <message>
        <source>The formulas need arrivals at exponential intervals, with no limit (%1).</source>
        <translation>Формулы требуют экспоненциальных интервалов между заявками, без ограничения их числа (%1).</translation>
    </message>
    <message>
        <source>%1 is defined again (%2).</source>
        <translation>%1 определяется повторно (%2).</translation>
    </message>
    <message>
        <source>CLEAR wipes the savevalue %1 (%2).</source>
        <translation>CLEAR обнуляет сохраняемую величину %1 (%2).</translation>
    </message>
    <message>
        <source>The model changes %1 (%2).</source>
        <translation>Модель изменяет %1 (%2).</translation>
    </message>
    <message>
        <source>The function %1 is not the textbooks&apos; exponential one of 24 points (%2).</source>
        <translation>Функция %1 — не экспоненциальная функция из 24 точек, приводимая в учебниках (%2).</translation>
    </message>
    <message>
        <source>The point %1,%2 of the function %3 is off the exponential curve, which has %4 there (%5). Check whether it is mistyped.</source>
        <translation>Точка %1,%2 функции %3 не лежит на экспоненциальной кривой, которая здесь равна %4 (%5). Проверьте, нет ли опечатки.</translation>
    </message>
    <message>
        <source>the command &quot;%1&quot;</source>
        <translation>команда «%1»</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>строка %1</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, строка %2</translation>
    </message>
    <message>
        <source>The system is overloaded, with a load of %1: its queue is still drifting upwards however long the run is, and no warm-up helps.</source>
        <translation>Система перегружена (загрузка %1): очередь растёт при любой длине прогона, и переходный период не поможет.</translation>
    </message>
    <message>
        <source>%1 looks level, but the number of transactions in the model is still drifting. Make the run longer, or check whether the system is overloaded.</source>
        <translation>%1 выглядит установившимся, но число транзактов в модели ещё не установилось. Удлините прогон или проверьте, не перегружена ли система.</translation>
    </message>
    <message>
        <source>%1 includes the warm-up: the model computes it from %2, which it needs for the whole run (%3). Write the formula itself as the measure.</source>
        <translation>%1 включает переходный период: модель вычисляет это значение по счётчику %2, который нужен ей целиком (%3). Укажите в качестве показателя саму формулу.</translation>
    </message>
    <message>
        <source>The factor %1 has the value %2 twice.
A comma separates two values. Write a fraction with a point, as in 2.5.</source>
        <translation>У фактора %1 значение %2 указано дважды.
Запятая разделяет два значения. Дробь пишите с точкой, например 2.5.</translation>
    </message>
    <message>
        <source>%1 is not a point of this experiment.
Give each factor one of its values, as in &quot;%2&quot;.</source>
        <translation>В этом эксперименте нет точки %1.
Укажите для каждого фактора одно из его значений, например «%2».</translation>
    </message>
    <message>
        <source>The measure %1 names something that is not in the model: %2.</source>
        <translation>Показателю %1 нужно то, чего нет в модели: %2.</translation>
    </message>
    <message>
        <source>The measure %1 names something that is not in the model: %2.
Did you mean %3?</source>
        <translation>Показателю %1 нужно то, чего нет в модели: %2.
Возможно, имелось в виду %3?</translation>
    </message>
    <message>
        <source>%1=%2 may be enough too, but it takes more replications to be sure.</source>
        <translation>%1=%2 может подойти, но выполненные прогоны этого не доказывают.</translation>
    </message>
    <message>
        <source>A comparison needs two seeds whose runs ended normally at both points.</source>
        <translation>Для сравнения нужны два начальных числа, с которыми прогоны завершились нормально в обеих точках.</translation>
    </message>
    <message>
        <source>The theory is that of the steady state, which only a long run approaches.</source>
        <translation>Теория описывает стационарный режим, к которому приближается только длинный прогон.</translation>
    </message>
    <message>
        <source>%1 includes the warm-up: the model needs %2 whole (%3).</source>
        <translation>%1 включает переходный период: модели нужно значение %2 целиком (%3).</translation>
    </message>
    <message>
        <source>In %1, AC1 is counted from the end of the warm-up, as C1 and the counts are.</source>
        <translation>В %1 время AC1 отсчитывается от конца переходного периода, как C1 и счётчики.</translation>
    </message>
    <message>
        <source>In the measure %1, the bare name %2 gives only the number of what it names.
Did you mean %3?</source>
        <translation>В показателе %1 само имя %2 даёт лишь номер того, что оно обозначает.
Возможно, имелось в виду %3?</translation>
    </message>
    <message>
        <source>(at %1)</source>
        <translation>(при %1)</translation>
    </message>
    <message>
        <source>(also at %1)</source>
        <translation>(также при %1)</translation>
    </message>
    <message>
        <source>%1 mixes two stretches of time: %2 keeps what the warm-up added to it, but the count in the same ratio restarts. If the model also subtracts from %2, keep the gains and the losses in two counters that it only adds to.</source>
        <translation>%1 смешивает два отрезка времени: %2 сохраняет накопленное за переходный период, а счётчик в том же отношении начинает счёт заново. Если модель ещё и вычитает из %2, ведите приход и расход в двух счётчиках, к которым она только прибавляет.</translation>
    </message>
    <message>
        <source>%1 mixes two stretches of time: AC1 includes the warm-up, but the count in the same ratio restarts (%2). Write C1 in place of AC1.</source>
        <translation>%1 смешивает два отрезка времени: AC1 включает переходный период, а счётчик в том же отношении начинает счёт заново (%2). Напишите C1 вместо AC1.</translation>
    </message>
    <message>
        <source>%1 reads statistics, so it is taken before the CLEAR or RESET, and lacks what the commands after that compute.</source>
        <translation>%1 читает статистику, поэтому снимается до CLEAR или RESET и не учитывает того, что вычисляют последующие команды.</translation>
    </message>
    <message>
        <source>%1 has no value in %2 of %3 replications, because they had no entries to take the mean of. They are left out of this measure only.</source>
        <translation>У %1 нет значения в части прогонов (%2 из %3): в них не было входов, по которым берётся среднее. Они не учтены только в этом показателе.</translation>
    </message>
    <message>
        <source>&quot;%1,%2&quot; may be one value or two.
Write %1.%2, with a decimal point, or put a blank after every comma.</source>
        <translation>«%1,%2» может быть одним значением или двумя.
Напишите %1.%2, с десятичной точкой, или ставьте пробел после каждой запятой.</translation>
    </message>
    <message>
        <source>The best point is %1, where %2.</source>
        <translation>Лучшая точка — %1; в ней %2.</translation>
    </message>
    <message>
        <source>No point that was tried meets the limits (%1). The nearest is %2, where %3.</source>
        <translation>Ни одна из проверенных точек не удовлетворяет ограничениям (%1). Ближайшая — %2; в ней %3.</translation>
    </message>
    <message>
        <source>These points could not be told from it within the budget: %1.</source>
        <translation>В пределах бюджета не удалось отличить от неё эти точки: %1.</translation>
    </message>
    <message>
        <source>More runs might show that these points meet the limits: %1.</source>
        <translation>Дополнительные прогоны могут показать, что эти точки удовлетворяют ограничениям: %1.</translation>
    </message>
    <message>
        <source>There is no best point: each one that was tried stopped abnormally, or gave the goal or a limit no value.</source>
        <translation>Лучшей точки нет: в каждой из проверенных был аварийный останов либо для цели или ограничения не получено значение.</translation>
    </message>
    <message>
        <source>These figures are from runs with fresh seeds (%1), at %2 % confidence.</source>
        <translation>Эти оценки получены по прогонам с новыми начальными числами (%1), при доверительной вероятности %2 %.</translation>
    </message>
    <message>
        <source>The point was not confirmed with fresh seeds, so its figures may look better than they are.</source>
        <translation>Точка не подтверждена прогонами с новыми начальными числами, поэтому её оценки могут быть лучше истинных значений.</translation>
    </message>
    <message>
        <source>It seems to meet the limits, but the runs do not prove it.</source>
        <translation>Похоже, что она удовлетворяет ограничениям, но прогоны этого не доказывают.</translation>
    </message>
    <message>
        <source>Points tried: %1 of %2. Runs made: %3 of a budget of %4.</source>
        <translation>Проверено точек: %1 из %2. Сделано прогонов: %3 при бюджете %4.</translation>
    </message>
    <message>
        <source>These runs are too few to decide.</source>
        <translation>Этих прогонов слишком мало, чтобы сделать выбор.</translation>
    </message>
    <message>
        <source>The budget is too small to decide. Raise it, or take fewer values.</source>
        <translation>Бюджет слишком мал, чтобы сделать выбор. Увеличьте его или возьмите меньше значений.</translation>
    </message>
    <message>
        <source>Effects need values at two points or more.</source>
        <translation>Для оценки эффектов нужны значения хотя бы в двух точках.</translation>
    </message>
    <message>
        <source>Points with no value are left out (%1), so the effects are less certain.</source>
        <translation>Точки без значения исключены (%1), поэтому эффекты менее надёжны.</translation>
    </message>
    <message>
        <source>The points differ by more than these effects explain, so the equation is only a rough one.</source>
        <translation>Точки различаются сильнее, чем объясняют эти эффекты, поэтому уравнение лишь приближённое.</translation>
    </message>
    <message>
        <source>With one run at each point, whatever the effects do not explain is taken for noise. Make two replications or more.</source>
        <translation>При одном прогоне в каждой точке всё, что не объясняют эффекты, считается случайной ошибкой. Сделайте хотя бы два прогона.</translation>
    </message>
    <message>
        <source>With one run at each point, no effect can be told from noise. Make two replications or more.</source>
        <translation>При одном прогоне в каждой точке эффекты нельзя отличить от случайной ошибки. Сделайте хотя бы два прогона.</translation>
    </message>
    <message>
        <source>A search tries only the points that it needs, so it cannot answer this.
Remove the goal.</source>
        <translation>Поиск проверяет только нужные ему точки, поэтому не может ответить на этот вопрос.
Уберите цель.</translation>
    </message>
    <message>
        <source>Effects need a factor with two values or more.
Give a factor its values.</source>
        <translation>Для оценки эффектов нужен фактор хотя бы с двумя значениями.
Задайте значения фактора.</translation>
    </message>
    <message>
        <source>These matter for %1, the largest effect first: %2.</source>
        <translation>На %1 значимо влияют, по убыванию эффекта: %2.</translation>
    </message>
    <message>
        <source>No effect on %1 is shown at %2 % confidence.</source>
        <translation>При доверительной вероятности %2 % влияние на %1 не обнаружено.</translation>
    </message>
    <message>
        <source>The design cannot tell these effects from their aliases: %1.</source>
        <translation>В этом плане эти эффекты смешаны с другими: %1.</translation>
    </message>
    <message>
        <source>The regression explains %1 % of the variance: %2</source>
        <translation>Регрессия объясняет %1 % дисперсии: %2</translation>
    </message>
    <message>
        <source>The listed points must all differ, and each needs a value of the same factors.</source>
        <translation>Точки списка должны быть различны, и в каждой нужны значения одних и тех же факторов.</translation>
    </message>
    <message>
        <source>The factor %1 takes its values from the list of points.
Change them in the list, or choose the full design.</source>
        <translation>Фактор %1 берёт значения из списка точек.
Измените их в списке или выберите полный план.</translation>
    </message>
    <message>
        <source>The goal is empty.
Write the expression to minimise or maximise.</source>
        <translation>Цель не задана.
Запишите выражение, которое нужно минимизировать или максимизировать.</translation>
    </message>
    <message>
        <source>A search needs a factor with two values or more.
Give a factor the values to choose from.</source>
        <translation>Для поиска нужен фактор хотя бы с двумя значениями.
Задайте значения, из которых нужно выбирать.</translation>
    </message>
    <message>
        <source>A search chooses among at most %1 points.
Take fewer values.</source>
        <translation>Поиск выбирает не более чем из %1 точек.
Возьмите меньше значений.</translation>
    </message>
    <message>
        <source>The budget is a number of runs from 1 to %1.</source>
        <translation>Бюджет — это число прогонов от 1 до %1.</translation>
    </message>
    <message>
        <source>A search decides by itself how many runs a point needs.
Remove the precision, and give a budget.</source>
        <translation>Поиск сам решает, сколько прогонов нужно в точке.
Уберите точность и задайте бюджет.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a design.
Write full, or fraction:1 for a half of the points, fraction:2 for a quarter, and so on.</source>
        <translation>«%1» — не план эксперимента.
Напишите full, либо fraction:1 для полуреплики, fraction:2 для четвертьреплики и так далее.</translation>
    </message>
    <message>
        <source>The warm-up is either a time or a number of terminations, and is not negative.</source>
        <translation>Переходный период задаётся либо временем, либо числом завершений и не может быть отрицательным.</translation>
    </message>
    <message>
        <source>A fractional design takes two values of each factor, and %1 has %2.
Give it a low value and a high one.</source>
        <translation>В дробном факторном плане у каждого фактора два значения, а у %1 их %2.
Задайте ему нижний и верхний уровни.</translation>
    </message>
    <message>
        <source>A fractional design takes from 3 to %1 factors with two values, and there are %2.</source>
        <translation>Для дробного факторного плана нужно от 3 до %1 факторов с двумя значениями, а их %2.</translation>
    </message>
    <message>
        <source>fraction:%1 halves the full design that many times, and leaves too few points to tell %2 factors apart.
Write fraction:1 for a half, and at most fraction:%3.</source>
        <translation>fraction:%1 столько раз сокращает полный план вдвое, и точек не хватает, чтобы различить факторы (%2).
Для полуреплики напишите fraction:1; самое большее — fraction:%3.</translation>
    </message>
    <message>
        <source>The design is a 2^(%1-%2) fraction of resolution %3. Its generators: %4.</source>
        <translation>План — дробная реплика 2^(%1-%2) с разрешающей способностью %3. Генерирующие соотношения: %4.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a limit.
Write an expression, then &lt;= or &gt;=, then one number with a decimal point, as in QT$Line&lt;=2.5.</source>
        <translation>«%1» — не ограничение.
Напишите выражение, затем &lt;= или &gt;=, затем одно число с десятичной точкой, например QT$Line&lt;=2.5.</translation>
    </message>
    <message>
        <source>%1 is in parts per thousand.
For a share of %2, write %3.</source>
        <translation>%1 измеряется в тысячных долях.
Для доли %2 напишите %3.</translation>
    </message>
    <message>
        <source>The model no longer has the factor %1.</source>
        <translation>В модели больше нет фактора %1.</translation>
    </message>
    <message>
        <source>The value of %1 comes from an included file, a macro or a range of names, so the model is left as it is.
Type %2 there yourself.</source>
        <translation>Значение %1 задано во включаемом файле, макросе или диапазоне имён, поэтому модель не изменена.
Впишите туда %2 сами.</translation>
    </message>
    <message>
        <source>%1 is too large: a list has at most %2 points and %3 factors.</source>
        <translation>Файл %1 слишком велик: в списке может быть не более %2 точек и %3 факторов.</translation>
    </message>
    <message>
        <source>%1, line %2: this point is repeated. Each point is taken once, since the same seeds would give it the same results.</source>
        <translation>%1, строка %2: эта точка повторяется. Каждая точка берётся один раз, так как те же начальные числа дали бы те же результаты.</translation>
    </message>
    <message>
        <source>%1 is not a list of points.
Write the factors&apos; names in the first row, and one point in each row below.</source>
        <translation>%1 — не список точек.
Запишите имена факторов в первой строке, а ниже — по одной точке в строке.</translation>
    </message>
    <message>
        <source>%1, line %2: the name &quot;%3&quot; is not in UTF-8.
Save the file as CSV UTF-8.</source>
        <translation>%1, строка %2: имя «%3» записано не в UTF-8.
Сохраните файл как CSV UTF-8.</translation>
    </message>
    <message>
        <source>%1, line %2: two columns are named %3.</source>
        <translation>%1, строка %2: два столбца называются %3.</translation>
    </message>
    <message>
        <source>%1, line %2: &quot;%3&quot; is not a number.
Write it as in 12 or 0.25, with no unit or per cent sign.</source>
        <translation>%1, строка %2: «%3» — не число.
Запишите его как 12 или 0.25, без единиц и знака процента.</translation>
    </message>
    <message>
        <source>%1, line %2: &quot;%3&quot; may have decimals or thousands.
Write thousands with no separator, or add a 0 to the decimals.</source>
        <translation>%1, строка %2: в «%3» знак может отделять и дробную часть, и тысячи.
Пишите тысячи без разделителя или допишите 0 к дробной части.</translation>
    </message>
    <message>
        <source>%1, line %2: &quot;%3&quot; stands in a column that has no name.
If commas separate the values, write fractions with a decimal point.</source>
        <translation>%1, строка %2: «%3» стоит в столбце без имени.
Если значения разделены запятыми, пишите дроби с десятичной точкой.</translation>
    </message>
    <message>
        <source>%1, line %2: there is no value of %3.</source>
        <translation>%1, строка %2: нет значения %3.</translation>
    </message>
    <message>
        <source>The run ended before the warm-up was over. START&apos;s count must be greater than the warm-up&apos;s %1.</source>
        <translation>Прогон закончился раньше переходного периода. Счётчик в START должен быть больше, чем у переходного периода (%1).</translation>
    </message>
    <message>
        <source>Points that stopped abnormally, and so cannot win: %1.</source>
        <translation>Точек с аварийным остановом, которые поэтому не могут быть лучшими: %1.</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>и ещё %1</translation>
    </message>
    <message>
        <source>--subject-to and --budget belong to a search.
Add --minimise or --maximise.</source>
        <translation>--subject-to и --budget относятся к поиску.
Добавьте --minimise или --maximise.</translation>
    </message>
    <message>
        <source>A search chooses each run by the earlier ones, so it cannot be cut into shards.
Remove --shard; the search uses all cores.</source>
        <translation>Поиск выбирает каждый прогон по предыдущим, поэтому его нельзя разделить на части.
Уберите --shard; поиск использует все ядра.</translation>
    </message>
    <message>
        <source>%1: the column %2 has no numbers, so it is left out.</source>
        <translation>%1: в столбце %2 нет чисел, поэтому он пропущен.</translation>
    </message>
</context>
<context>
    <name>experiment-call</name>
    <message>
        <source>%1 cannot be used here: CONDUCT starts an EXPERIMENT, and an expression calls a PROCEDURE.</source>
        <translation>%1 здесь использовать нельзя: CONDUCT запускает EXPERIMENT, а выражение вызывает PROCEDURE.</translation>
    </message>
</context>
<context>
    <name>extra-operand</name>
    <message>
        <source>%1 takes no operands
If this is a comment, start it with ;.</source>
        <translation>у %1 нет операндов
Если это комментарий, начните его с ;.</translation>
    </message>
    <message>
        <source>%1 has no operand %2: its last is %3
Remove the extra operands.</source>
        <translation>у %1 нет операнда %2: последний — %3
Уберите лишнее.</translation>
    </message>
</context>
<context>
    <name>falls-off</name>
    <message>
        <source>transactions have nowhere to go after this last block
End the flow with TERMINATE or TRANSFER.</source>
        <translation>после этого последнего блока транзактам некуда идти
Завершите поток блоком TERMINATE или TRANSFER.</translation>
    </message>
</context>
<context>
    <name>file-access</name>
    <message>
        <source>The model may use only the files under its own folder, and &quot;%1&quot; is outside it.
Save the model beside the file, or allow the file&apos;s folder with --allow-files DIR.</source>
        <translation>Модель может пользоваться только файлами из своей папки, а «%1» лежит вне её.
Сохраните модель рядом с файлом или разрешите его папку через --allow-files DIR.</translation>
    </message>
    <message>
        <source>No file can have the name &quot;%1&quot; on this computer.
Choose a plain name, such as &quot;results.txt&quot;.</source>
        <translation>На этом компьютере файл не может называться «%1».
Выберите простое имя, например &quot;results.txt&quot;.</translation>
    </message>
</context>
<context>
    <name>file-too-large</name>
    <message>
        <source>%1 is larger than the limit of %2 MB for a file.</source>
        <translation>Файл %1 больше допустимых %2 МБ.</translation>
    </message>
    <message>
        <source>Cannot write %1: in GPSS World&apos;s format it would be larger than the limit of %2 MB for a file.
Save it as text.</source>
        <translation>Не удаётся записать %1: в формате GPSS World файл превысит предел в %2 МБ.
Сохраните его как текст.</translation>
    </message>
</context>
<context>
    <name>finding</name>
    <message>
        <source>facility %1</source>
        <translation>ОКУ %1</translation>
    </message>
    <message>
        <source>storage %1</source>
        <translation>МКУ %1</translation>
    </message>
    <message>
        <source>Queue %1 was still growing when the run ended: it held %2 of the %3 transactions that had joined it.
Its mean length and its mean wait depend on the length of the run, so they do not describe a steady state.</source>
        <translation>Очередь %1 к концу прогона продолжала расти: из вошедших в неё транзактов (%3) в ней осталось %2.
Её средняя длина и среднее время ожидания зависят от длины прогона и не описывают стационарный режим.</translation>
    </message>
    <message>
        <source>Work came to %1 faster than it was done: %2 transactions were still waiting when the run ended.
The waiting times depend on the length of the run, so they do not describe a steady state.</source>
        <translation>Заявки поступали в %1 быстрее, чем обслуживались; транзактов, ждавших в конце прогона: %2.
Время ожидания зависит от длины прогона и не описывает стационарный режим.</translation>
    </message>
    <message>
        <source>This one run is too short to trust: the number of transactions served at %1 is only %2.
Other random numbers may give quite different figures. Make the run longer, or repeat it in an experiment.</source>
        <translation>Одного такого прогона мало для выводов: число транзактов, поступивших на обслуживание в %1, — всего %2.
С другими случайными числами результаты могут быть совсем иными. Удлините прогон или повторите его в эксперименте.</translation>
    </message>
    <message>
        <source>This one run is too short to trust the wait in queue %1, because a queue at so busy a server settles slowly.
Other random numbers may give a quite different mean. Make the run longer, or repeat it in an experiment.</source>
        <translation>Одного такого прогона мало, чтобы оценить ожидание в очереди %1: при столь высокой загрузке очередь устанавливается медленно.
С другими случайными числами среднее может быть совсем иным. Удлините прогон или повторите его в эксперименте.</translation>
    </message>
    <message>
        <source>The utilisation of %1 is %2.
That includes any time for which a transaction holds it while waiting for something else.</source>
        <translation>Загрузка %1 равна %2.
Сюда входит и время, когда занявший его транзакт ждёт чего-то другого.</translation>
    </message>
    <message>
        <source>The utilisation of %1 is %2.</source>
        <translation>Загрузка %1 равна %2.</translation>
    </message>
    <message>
        <source>The bottleneck is %1, with a utilisation of %2.
Next is %3, with %4.</source>
        <translation>Узкое место — %1 с загрузкой %2.
Следом идёт %3: %4.</translation>
    </message>
    <message>
        <source>The busiest server is %1, with a utilisation of %2.
Next is %3, with %4.</source>
        <translation>Наибольшая загрузка у %1: %2.
Следом идёт %3: %4.</translation>
    </message>
    <message>
        <source>The longest measured wait is in queue %1: %2 time units on average.
Of the transactions that joined it, %3 had to wait. Its greatest length was %4.</source>
        <translation>Из измеренных очередей дольше всего ждут в очереди %1: в среднем %2 ед. времени.
Ждать пришлось %3 вошедших в неё транзактов. Наибольшая длина — %4.</translation>
    </message>
    <message>
        <source>The mean wait in queue %1 is %2 time units.
Of the transactions that joined it, %3 had to wait. Its greatest length was %4.</source>
        <translation>Среднее время ожидания в очереди %1 — %2 ед. времени.
Ждать пришлось %3 вошедших в неё транзактов. Наибольшая длина — %4.</translation>
    </message>
    <message>
        <source>The share of arrivals that found no room and left is %1 (%2 of %3).
They came from GENERATE in block %4, and were turned away at block %5.</source>
        <translation>Доля заявок, получивших отказ из-за нехватки места, — %1 (%2 из %3).
Они пришли из GENERATE в блоке %4 и получили отказ в блоке %5.</translation>
    </message>
</context>
<context>
    <name>fraction-lost</name>
    <message>
        <source>This cell holds whole numbers, so %1 is stored as %2.</source>
        <translation>Эта ячейка хранит целые числа, поэтому %1 сохранено как %2.</translation>
    </message>
    <message>
        <source>%1 takes a whole number here, so %2 is cut to %3
Write a whole number.</source>
        <translation>в %1 здесь нужно целое число, поэтому %2 усекается до %3
Запишите целое число.</translation>
    </message>
</context>
<context>
    <name>fractional-time</name>
    <message>
        <source>The clock of %1 is an integer, so a time cannot be %2.
Use a smaller unit of time, or a real clock: ;@dialect world</source>
        <translation>Таймер в %1 целочисленный, поэтому время не может быть равно %2.
Возьмите меньшую единицу времени или вещественный таймер: ;@dialect world</translation>
    </message>
</context>
<context>
    <name>function-argument</name>
    <message>
        <source>a list function cannot have a random argument
Use type D or E.</source>
        <translation>у списковой функции не может быть случайного аргумента
Используйте тип D или E.</translation>
    </message>
</context>
<context>
    <name>function-order</name>
    <message>
        <source>the points of the list function %1 must be numbered 1, 2, 3…
Write %2 here, or use type D.</source>
        <translation>точки списковой функции %1 должны иметь номера 1, 2, 3…
Напишите здесь %2 или используйте тип D.</translation>
    </message>
    <message>
        <source>the X values of %1 must not decrease, but %2 follows %3
Put the points in order. With a random argument, X is the cumulative probability.</source>
        <translation>значения X функции %1 не должны убывать, но %2 идёт после %3
Упорядочьте точки. При случайном аргументе X — накопленная вероятность.</translation>
    </message>
    <message>
        <source>The X of point %2 of function %1 is %3, which is out of order.
The X values must not decrease, and those of a list function are 1, 2, 3…</source>
        <translation>X точки %2 функции %1 равен %3, и порядок точек нарушен.
Значения X не должны убывать, а у списковой функции они равны 1, 2, 3…</translation>
    </message>
</context>
<context>
    <name>function-points</name>
    <message>
        <source>the number of points of %1 is declared as %2, but is %3
Make them agree. Points follow on the next lines, as x,y/x,y.</source>
        <translation>число точек функции %1 объявлено как %2, а на деле равно %3
Приведите их в соответствие. Точки пишутся в следующих строках: x,y/x,y.</translation>
    </message>
</context>
<context>
    <name>function-probabilities</name>
    <message>
        <source>%1 has a random argument, so its X values are cumulative probabilities
They lie between 0 and 1. Type C must start at 0; types D and E must end at 1.</source>
        <translation>у функции %1 случайный аргумент, поэтому её значения X — накопленные вероятности
Они лежат между 0 и 1. Тип C должен начинаться с 0, типы D и E — заканчиваться на 1.</translation>
    </message>
</context>
<context>
    <name>function-type</name>
    <message>
        <source>%1 is not a type and a number of points
Write C, D, E, L or M and then the number, as in D3.</source>
        <translation>%1 — не тип функции с числом точек
Напишите C, D, E, L или M, а затем число, например D3.</translation>
    </message>
</context>
<context>
    <name>function-value</name>
    <message>
        <source>a function of type %1 cannot have this value
Type C takes numbers, D and L take names too, and E and M take anything.</source>
        <translation>у функции типа %1 не может быть такого значения
Тип C допускает числа, D и L — также имена, E и M — что угодно.</translation>
    </message>
</context>
<context>
    <name>gpss::ReportComparison</name>
    <message>
        <source>a row</source>
        <translation>строка есть</translation>
    </message>
    <message>
        <source>no such row</source>
        <translation>строки нет</translation>
    </message>
    <message>
        <source>The run is identical to the report, which GPSS Workbench printed.</source>
        <translation>Прогон совпадает с отчётом, который напечатал GPSS Workbench.</translation>
    </message>
    <message>
        <source>The run is identical to GPSS World&apos;s report.</source>
        <translation>Прогон полностью совпадает с отчётом GPSS World.</translation>
    </message>
    <message>
        <source>The comparison is incomplete: the figures that were compared agree, but a part of the report is missing or cannot be read.</source>
        <translation>Сравнение неполное: в сравнённых значениях расхождений нет, но часть отчёта отсутствует или не читается.</translation>
    </message>
    <message>
        <source>The run differs from the report. Differences: %1.</source>
        <translation>Прогон отличается от отчёта. Расхождений: %1.</translation>
    </message>
    <message>
        <source>Figures compared: %1 (%2).</source>
        <translation>Сравнено значений: %1 (%2).</translation>
    </message>
    <message>
        <source>Not compared, because the report has none: %1.</source>
        <translation>Не сравнивались, так как их нет в отчёте: %1.</translation>
    </message>
    <message>
        <source>The numbers that the system gave to names are compared by their order only.</source>
        <translation>Номера, которые система дала именам, сравниваются только по порядку.</translation>
    </message>
    <message>
        <source>Lines that cannot be read: %1.</source>
        <translation>Непрочитанных строк: %1.</translation>
    </message>
    <message>
        <source>Only the first %1 differences are listed.</source>
        <translation>Показаны только первые %1 расхождений.</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Расхождения</translation>
    </message>
    <message>
        <source>The figures in which the run differs from the report.</source>
        <translation>Значения, в которых прогон отличается от отчёта.</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Раздел</translation>
    </message>
    <message>
        <source>The section of the report.</source>
        <translation>Раздел отчёта.</translation>
    </message>
    <message>
        <source>The entity, the block&apos;s number, or the place on a chain.</source>
        <translation>Объект, номер блока или место в списке.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Столбец</translation>
    </message>
    <message>
        <source>The figure&apos;s heading in the report.</source>
        <translation>Заголовок этого значения в отчёте.</translation>
    </message>
    <message>
        <source>In the report</source>
        <translation>В отчёте</translation>
    </message>
    <message>
        <source>The figure that the report has.</source>
        <translation>Значение из отчёта.</translation>
    </message>
    <message>
        <source>In the run</source>
        <translation>В прогоне</translation>
    </message>
    <message>
        <source>The figure that the run gave.</source>
        <translation>Значение, которое дал прогон.</translation>
    </message>
    <message>
        <source>%1: %2 in the report, %3 in the run</source>
        <translation>%1: в отчёте %2, в прогоне %3</translation>
    </message>
    <message>
        <source>Row of the report</source>
        <translation>Строка отчёта</translation>
    </message>
</context>
<context>
    <name>gpss::ReportSections</name>
    <message>
        <source>Transaction groups</source>
        <translation>Группы транзактов</translation>
    </message>
    <message>
        <source>Sets of transactions, changed by JOIN and REMOVE.</source>
        <translation>Множества транзактов; их изменяют JOIN и REMOVE.</translation>
    </message>
    <message>
        <source>Numeric groups</source>
        <translation>Числовые группы</translation>
    </message>
    <message>
        <source>Sets of numbers, changed by JOIN and REMOVE.</source>
        <translation>Множества чисел; их изменяют JOIN и REMOVE.</translation>
    </message>
    <message>
        <source>Current events chain</source>
        <translation>Список текущих событий</translation>
    </message>
    <message>
        <source>Transactions that are to move at the present time.</source>
        <translation>Транзакты, которые должны двигаться в текущий момент.</translation>
    </message>
    <message>
        <source>Mark time</source>
        <translation>Отметка времени</translation>
    </message>
    <message>
        <source>Future events chain</source>
        <translation>Список будущих событий</translation>
    </message>
    <message>
        <source>Transactions that wait for a later time.</source>
        <translation>Транзакты, ожидающие более позднего момента.</translation>
    </message>
    <message>
        <source>Departure time</source>
        <translation>Время выхода</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>The entity&apos;s name, or its number if it has none.</source>
        <translation>Имя объекта или его номер, если имени нет.</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Повтор</translation>
    </message>
    <message>
        <source>Transactions that are blocked until this entity changes.</source>
        <translation>Транзакты, заблокированные до изменения этого объекта.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Значение</translation>
    </message>
    <message>
        <source>The value at the end of the period; empty if unspecified.</source>
        <translation>Значение в конце периода; пусто, если оно не задано.</translation>
    </message>
    <message>
        <source>Available</source>
        <translation>Доступность</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Ожидают</translation>
    </message>
    <message>
        <source>Average content</source>
        <translation>Среднее содержимое</translation>
    </message>
    <message>
        <source>The content, averaged over time.</source>
        <translation>Содержимое, усреднённое по времени.</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Максимум</translation>
    </message>
    <message>
        <source>The greatest content during the period.</source>
        <translation>Наибольшее содержимое за период.</translation>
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
        <translation>Сводка</translation>
    </message>
    <message>
        <source>The period measured, and the size of the model.</source>
        <translation>Период измерения и размер модели.</translation>
    </message>
    <message>
        <source>Start time</source>
        <translation>Время начала</translation>
    </message>
    <message>
        <source>The clock at the last RESET, or 0.</source>
        <translation>Время последнего RESET или 0.</translation>
    </message>
    <message>
        <source>End time</source>
        <translation>Время окончания</translation>
    </message>
    <message>
        <source>The clock when the report was made.</source>
        <translation>Модельное время, когда был составлен отчёт.</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Блоки</translation>
    </message>
    <message>
        <source>The number of blocks.</source>
        <translation>Число блоков.</translation>
    </message>
    <message>
        <source>Facilities</source>
        <translation>Одноканальные устройства</translation>
    </message>
    <message>
        <source>The number of facilities used.</source>
        <translation>Число использованных ОКУ.</translation>
    </message>
    <message>
        <source>Storages</source>
        <translation>Многоканальные устройства</translation>
    </message>
    <message>
        <source>The number of storages defined.</source>
        <translation>Число описанных МКУ.</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Имена</translation>
    </message>
    <message>
        <source>A label stands for its block&apos;s number. Other names are numbered from 10000, unless the model gives them a value.</source>
        <translation>Метка означает номер своего блока. Остальные имена нумеруются с 10000, если модель не задаёт им значения.</translation>
    </message>
    <message>
        <source>A name that the model uses.</source>
        <translation>Имя, используемое в модели.</translation>
    </message>
    <message>
        <source>How many transactions passed through each block.</source>
        <translation>Сколько транзактов прошло через каждый блок.</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Номер</translation>
    </message>
    <message>
        <source>The block&apos;s place in the model.</source>
        <translation>Место блока в модели.</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Метка</translation>
    </message>
    <message>
        <source>The block&apos;s label, if it has one.</source>
        <translation>Метка блока, если она есть.</translation>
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
        <translation>Входов</translation>
    </message>
    <message>
        <source>Transactions that entered the block (N).</source>
        <translation>Транзакты, вошедшие в блок (N).</translation>
    </message>
    <message>
        <source>Now inside</source>
        <translation>Сейчас внутри</translation>
    </message>
    <message>
        <source>Transactions in the block now (W), with those that the next block refuses.</source>
        <translation>Транзакты, находящиеся в блоке (W), включая те, которых не впускает следующий блок.</translation>
    </message>
    <message>
        <source>Servers that one transaction holds at a time.</source>
        <translation>ОКУ: устройства, которые в каждый момент занимает не больше одного транзакта.</translation>
    </message>
    <message>
        <source>Utilisation</source>
        <translation>Загрузка</translation>
    </message>
    <message>
        <source>Average time</source>
        <translation>Среднее время</translation>
    </message>
    <message>
        <source>Busy time divided by entries.</source>
        <translation>Время занятости, делённое на число входов.</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Владелец</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>Ждут захвата</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>Прерваны</translation>
    </message>
    <message>
        <source>Transactions that were preempted and wait to resume.</source>
        <translation>Прерванные транзакты, ожидающие продолжения обслуживания.</translation>
    </message>
    <message>
        <source>Queues</source>
        <translation>Очереди</translation>
    </message>
    <message>
        <source>Waiting, measured between QUEUE and DEPART.</source>
        <translation>Ожидание, измеренное между QUEUE и DEPART.</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>Содержимое</translation>
    </message>
    <message>
        <source>The content at the end of the period.</source>
        <translation>Содержимое в конце периода.</translation>
    </message>
    <message>
        <source>Units that entered.</source>
        <translation>Число вошедших единиц.</translation>
    </message>
    <message>
        <source>Zero entries</source>
        <translation>Нулевых входов</translation>
    </message>
    <message>
        <source>Entries that left without waiting.</source>
        <translation>Входы, закончившиеся без ожидания.</translation>
    </message>
    <message>
        <source>The average wait of all entries. Those still inside count with their wait so far.</source>
        <translation>Среднее ожидание по всем входам. Для тех, кто ещё в очереди, учтено уже прошедшее время.</translation>
    </message>
    <message>
        <source>Average if waited</source>
        <translation>Среднее для ждавших</translation>
    </message>
    <message>
        <source>The average wait, leaving out the zero entries.</source>
        <translation>Среднее ожидание без учёта нулевых входов.</translation>
    </message>
    <message>
        <source>Pools of units, taken by ENTER and freed by LEAVE.</source>
        <translation>Наборы каналов, которые занимает ENTER и освобождает LEAVE.</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>Ёмкость</translation>
    </message>
    <message>
        <source>The number of units.</source>
        <translation>Число каналов.</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Свободно</translation>
    </message>
    <message>
        <source>Units free at the end of the period.</source>
        <translation>Каналы, свободные в конце периода.</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Минимум</translation>
    </message>
    <message>
        <source>The least content during the period.</source>
        <translation>Наименьшее содержимое за период.</translation>
    </message>
    <message>
        <source>Units taken in all.</source>
        <translation>Сколько всего каналов было занято.</translation>
    </message>
    <message>
        <source>Average content divided by capacity.</source>
        <translation>Среднее содержимое, делённое на ёмкость.</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Таблицы</translation>
    </message>
    <message>
        <source>The values that each TABLE and QTABLE collected.</source>
        <translation>Значения, собранные каждой таблицей TABLE и QTABLE.</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Среднее</translation>
    </message>
    <message>
        <source>The mean of the values.</source>
        <translation>Среднее из значений.</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Отклонение</translation>
    </message>
    <message>
        <source>Their sample standard deviation.</source>
        <translation>Их выборочное стандартное отклонение.</translation>
    </message>
    <message>
        <source>Frequency classes</source>
        <translation>Частотные интервалы</translation>
    </message>
    <message>
        <source>The classes of each table, from the first that is not empty to the last.</source>
        <translation>Интервалы каждой таблицы от первого непустого до последнего.</translation>
    </message>
    <message>
        <source>Above</source>
        <translation>Свыше</translation>
    </message>
    <message>
        <source>Up to</source>
        <translation>До</translation>
    </message>
    <message>
        <source>The greatest value in the class. The last class has none.</source>
        <translation>Наибольшее значение в интервале. У последнего интервала такой границы нет.</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Частота</translation>
    </message>
    <message>
        <source>The number of values in the class.</source>
        <translation>Число значений в интервале.</translation>
    </message>
    <message>
        <source>Cumulative %</source>
        <translation>Накопленный %</translation>
    </message>
    <message>
        <source>The percentage of values in this class and those before it.</source>
        <translation>Процент значений в этом и предыдущих интервалах.</translation>
    </message>
    <message>
        <source>User chains</source>
        <translation>Списки пользователя</translation>
    </message>
    <message>
        <source>Transactions set aside by LINK until UNLINK.</source>
        <translation>Транзакты, отложенные блоком LINK до блока UNLINK.</translation>
    </message>
    <message>
        <source>Transactions that were linked.</source>
        <translation>Транзакты, помещённые в список.</translation>
    </message>
    <message>
        <source>The average time spent on the chain.</source>
        <translation>Среднее время пребывания в списке.</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Членов</translation>
    </message>
    <message>
        <source>The number of members.</source>
        <translation>Число членов группы.</translation>
    </message>
    <message>
        <source>Logic switches</source>
        <translation>Логические ключи</translation>
    </message>
    <message>
        <source>Flags, changed by LOGIC.</source>
        <translation>Флаги, которые изменяет LOGIC.</translation>
    </message>
    <message>
        <source>Savevalues</source>
        <translation>Сохраняемые величины</translation>
    </message>
    <message>
        <source>Values kept by SAVEVALUE and INITIAL.</source>
        <translation>Значения, записанные с помощью SAVEVALUE и INITIAL.</translation>
    </message>
    <message>
        <source>Matrices</source>
        <translation>Матрицы</translation>
    </message>
    <message>
        <source>Arrays of values, defined by MATRIX.</source>
        <translation>Массивы значений, описанные командой MATRIX.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>The number of elements along each dimension.</source>
        <translation>Число элементов по каждому измерению.</translation>
    </message>
    <message>
        <source>Matrix elements</source>
        <translation>Элементы матриц</translation>
    </message>
    <message>
        <source>The elements that are not zero.</source>
        <translation>Элементы, не равные нулю.</translation>
    </message>
    <message>
        <source>Indices</source>
        <translation>Индексы</translation>
    </message>
    <message>
        <source>The element&apos;s row, column and further indices.</source>
        <translation>Строка, столбец и остальные индексы элемента.</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Приоритет</translation>
    </message>
    <message>
        <source>A higher priority moves first.</source>
        <translation>Транзакт с большим приоритетом движется первым.</translation>
    </message>
    <message>
        <source>Assembly set</source>
        <translation>Семейство</translation>
    </message>
    <message>
        <source>Current block</source>
        <translation>Текущий блок</translation>
    </message>
    <message>
        <source>Next block</source>
        <translation>Следующий блок</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Параметры</translation>
    </message>
    <message>
        <source>The parameters of the transactions on the two events chains.</source>
        <translation>Параметры транзактов из обоих списков событий.</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Параметр</translation>
    </message>
    <message>
        <source>The parameter&apos;s name or number.</source>
        <translation>Имя или номер параметра.</translation>
    </message>
    <message>
        <source>The time at which the transaction was generated or last marked.</source>
        <translation>Момент, когда он был создан или в последний раз отмечен.</translation>
    </message>
    <message>
        <source>The time at which the transaction leaves this chain.</source>
        <translation>Момент, когда он покинет этот список.</translation>
    </message>
    <message>
        <source>1 if the entity is available, 0 if it has been made unavailable.</source>
        <translation>1, если объект доступен, и 0, если он сделан недоступным.</translation>
    </message>
    <message>
        <source>Transactions on the entity&apos;s delay chain, waiting to get in.</source>
        <translation>Транзакты в списке задержки, ожидающие входа.</translation>
    </message>
    <message>
        <source>How many times the facility was seized or preempted.</source>
        <translation>Сколько раз ОКУ было занято или захвачен.</translation>
    </message>
    <message>
        <source>The share of the period in which the facility was busy.</source>
        <translation>Доля периода, в течение которой ОКУ было занято.</translation>
    </message>
    <message>
        <source>The transaction that holds the facility, or 0.</source>
        <translation>Транзакт, занимающий ОКУ, или 0.</translation>
    </message>
    <message>
        <source>Transactions waiting to preempt the facility.</source>
        <translation>Транзакты, ожидающие возможности захватить ОКУ.</translation>
    </message>
    <message>
        <source>The class holds values above this limit. The first class has none.</source>
        <translation>В интервал входят значения больше этого. У первого интервала такой границы нет.</translation>
    </message>
    <message>
        <source>1 if the logic switch is set, 0 if it is reset.</source>
        <translation>1, если ключ включён, и 0, если выключен.</translation>
    </message>
    <message>
        <source>The transaction&apos;s own number, or that of the transaction from which it was split.</source>
        <translation>Его собственный номер или номер транзакта, копией которого он является.</translation>
    </message>
    <message>
        <source>The block that the transaction is in; 0 before it enters the model.</source>
        <translation>Блок, в котором он находится; 0, пока он не вошёл в модель.</translation>
    </message>
    <message>
        <source>The block that the transaction will try to enter.</source>
        <translation>Блок, в который он попытается войти.</translation>
    </message>
</context>
<context>
    <name>gpss::ui::AnswerBar</name>
    <message>
        <source>Answer of the search</source>
        <translation>Результат поиска</translation>
    </message>
    <message>
        <source>Write into the model</source>
        <translation>Записать в модель</translation>
    </message>
    <message>
        <source>Puts the best values into the model&apos;s text. One Undo takes them back.</source>
        <translation>Записывает лучшие значения в текст модели. Одна команда «Отменить» возвращает прежние.</translation>
    </message>
    <message>
        <source>Searching. The best point so far is %1.</source>
        <translation>Идёт поиск. Пока лучшая точка — %1.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Идёт поиск…</translation>
    </message>
    <message>
        <source>Points tried: %1 of %2.</source>
        <translation>Проверено точек: %1 из %2.</translation>
    </message>
    <message>
        <source>The model has these values.</source>
        <translation>Эти значения уже в модели.</translation>
    </message>
</context>
<context>
    <name>gpss::ui::BlockForm</name>
    <message>
        <source>Insert %1</source>
        <translation>Вставка блока %1</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>Правка блока %1</translation>
    </message>
    <message>
        <source>&amp;Label</source>
        <translation>&amp;Метка</translation>
    </message>
    <message>
        <source>Co&amp;ndition</source>
        <translation>&amp;Условие</translation>
    </message>
    <message>
        <source>required</source>
        <translation>обязательный</translation>
    </message>
    <message>
        <source>Co&amp;mment</source>
        <translation>&amp;Комментарий</translation>
    </message>
    <message>
        <source>Block %1 already has this label.</source>
        <translation>Эта метка уже есть у блока %1.</translation>
    </message>
</context>
<context>
    <name>gpss::ui::BreakpointPanel</name>
    <message>
        <source>block %1 is entered</source>
        <translation>транзакт входит в блок %1</translation>
    </message>
    <message>
        <source>transaction %1 enters a block</source>
        <translation>транзакт %1 входит в блок</translation>
    </message>
    <message>
        <source>%1 becomes true</source>
        <translation>выполняется условие %1</translation>
    </message>
    <message>
        <source>there is a time tie</source>
        <translation>возникает временной узел</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Условие</translation>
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
        <translation>Временной узел</translation>
    </message>
    <message>
        <source>Number or label</source>
        <translation>Номер или метка</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Номер</translation>
    </message>
    <message>
        <source>Type of the new breakpoint</source>
        <translation>Вид новой точки останова</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Breakpoints</source>
        <translation>Точки останова</translation>
    </message>
    <message>
        <source>Stop when</source>
        <translation>Остановиться, когда</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Проблема</translation>
    </message>
    <message>
        <source>Add a breakpoint above, or press F9 on a line of the model.</source>
        <translation>Добавьте точку останова выше или нажмите F9 на строке модели.</translation>
    </message>
    <message>
        <source>Type a condition first.</source>
        <translation>Сначала введите условие.</translation>
    </message>
    <message>
        <source>Type a block&apos;s number, or a label of the model that is running.</source>
        <translation>Введите номер блока или метку из запущенной модели.</translation>
    </message>
    <message>
        <source>Type the number of a transaction.</source>
        <translation>Введите номер транзакта.</translation>
    </message>
    <message>
        <source>%1, if %2</source>
        <translation>%1, если %2</translation>
    </message>
    <message>
        <source>%1, from hit %2 on</source>
        <translation>%1, начиная со срабатывания %2</translation>
    </message>
    <message>
        <source>line %1 is reached</source>
        <translation>достигнута строка %1</translation>
    </message>
</context>
<context>
    <name>gpss::ui::BreakpointTools</name>
    <message>
        <source>A run cannot stop on this line or below it. Choose a line with a block.</source>
        <translation>Прогон не может остановиться на этой строке или ниже. Выберите строку с блоком.</translation>
    </message>
    <message>
        <source>This line has no breakpoint. F9 sets one.</source>
        <translation>В этой строке нет точки останова. Её ставит F9.</translation>
    </message>
    <message>
        <source>Remove Breakpoint</source>
        <translation>Удалить точку останова</translation>
    </message>
    <message>
        <source>Set Breakpoint</source>
        <translation>Поставить точку останова</translation>
    </message>
    <message>
        <source>Disable Breakpoint</source>
        <translation>Выключить точку останова</translation>
    </message>
    <message>
        <source>Enable Breakpoint</source>
        <translation>Включить точку останова</translation>
    </message>
    <message>
        <source>Condition and Hit Count…</source>
        <translation>Условие и число срабатываний…</translation>
    </message>
</context>
<context>
    <name>gpss::ui::ChainsPanel</name>
    <message>
        <source>Vectors</source>
        <translation>Векторы</translation>
    </message>
    <message>
        <source>Write each transaction as the textbooks do: [number, time, block, priority, next block]</source>
        <translation>Записывать транзакты, как в учебниках: [номер, время, блок, приоритет, следующий блок]</translation>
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
        <translation>от фактора</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>от %1</translation>
    </message>
    <message>
        <source>Keep under</source>
        <translation>Верхняя граница</translation>
    </message>
    <message>
        <source>Find the smallest value of the factor for which the measure stays under a limit</source>
        <translation>Найти наименьшее значение фактора, при котором показатель остаётся ниже предела</translation>
    </message>
    <message>
        <source>mark the lowest</source>
        <translation>отметить минимум</translation>
    </message>
    <message>
        <source>mark the highest</source>
        <translation>отметить максимум</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Показатель</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>Горизонтальная ось</translation>
    </message>
    <message>
        <source>Factor along the horizontal axis</source>
        <translation>Фактор по горизонтальной оси</translation>
    </message>
    <message>
        <source>The point that the chart always shows</source>
        <translation>Точка, которая всегда есть на графике</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Предел</translation>
    </message>
</context>
<context>
    <name>gpss::ui::ChartSetupDialog</name>
    <message>
        <source>%1 is not a number. Type one such as 2.5, or leave the field empty.</source>
        <translation>%1 — не число. Введите, например, 2.5 или оставьте поле пустым.</translation>
    </message>
    <message>
        <source>A logarithmic scale has only numbers above 0. Type one such as 0.1.</source>
        <translation>На логарифмической шкале есть только числа больше 0. Введите, например, 0.1.</translation>
    </message>
    <message>
        <source>The axis ends before it begins. Type a larger number for its end.</source>
        <translation>Конец оси не больше её начала. Введите для конца большее число.</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>автоматически</translation>
    </message>
    <message>
        <source>Logarithmic scale</source>
        <translation>Логарифмическая шкала</translation>
    </message>
    <message>
        <source>Figures of 0 or less fall outside a logarithmic scale</source>
        <translation>Нуль и отрицательные значения на логарифмическую шкалу не попадают</translation>
    </message>
    <message>
        <source>Axis title:</source>
        <translation>Подпись:</translation>
    </message>
    <message>
        <source>Begins at:</source>
        <translation>Начало:</translation>
    </message>
    <message>
        <source>Ends at:</source>
        <translation>Конец:</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>Горизонтальная ось</translation>
    </message>
    <message>
        <source>Vertical axis</source>
        <translation>Вертикальная ось</translation>
    </message>
    <message>
        <source>Titles and Axes</source>
        <translation>Подписи и оси</translation>
    </message>
    <message>
        <source>Chart title:</source>
        <translation>Название графика:</translation>
    </message>
</context>
<context>
    <name>gpss::ui::ChartSlide</name>
    <message>
        <source>There is nothing to chart yet.</source>
        <translation>Строить график пока не по чему.</translation>
    </message>
</context>
<context>
    <name>gpss::ui::ChartWidget</name>
    <message>
        <source>Zoom In</source>
        <translation>Увеличить</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Уменьшить</translation>
    </message>
    <message>
        <source>Show the Whole Chart</source>
        <translation>Показать весь график</translation>
    </message>
    <message>
        <source>Copy Chart</source>
        <translation>Копировать график</translation>
    </message>
    <message>
        <source>Export Chart…</source>
        <translation>Экспорт графика…</translation>
    </message>
    <message>
        <source>Chart tools</source>
        <translation>Инструменты графика</translation>
    </message>
    <message>
        <source>Chart: %1</source>
        <translation>График: %1</translation>
    </message>
    <message>
        <source>%1 against %2.</source>
        <translation>По вертикали: %1. По горизонтали: %2.</translation>
    </message>
    <message>
        <source>%1: from %2 to %3.</source>
        <translation>%1: от %2 до %3.</translation>
    </message>
    <message>
        <source>Export Chart</source>
        <translation>Экспорт графика</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>Изображение PNG (*.png)</translation>
    </message>
    <message>
        <source>SVG image (*.svg)</source>
        <translation>Изображение SVG (*.svg)</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>Таблица CSV (*.csv)</translation>
    </message>
    <message>
        <source>Copy the Chart&apos;s Figures</source>
        <translation>Копировать данные графика</translation>
    </message>
    <message>
        <source>Titles and Axes…</source>
        <translation>Подписи и оси…</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Книга Excel (*.xlsx)</translation>
    </message>
    <message>
        <source>The name of a chart&apos;s file must end in .png, .svg, .xlsx or .csv.</source>
        <translation>Имя файла графика должно оканчиваться на .png, .svg, .xlsx или .csv.</translation>
    </message>
</context>
<context>
    <name>gpss::ui::ChartsPanel</name>
    <message>
        <source>Run the model to see its histograms and utilisations. To follow a value over model time, type an expression such as Q$Line.</source>
        <translation>Запустите модель, чтобы увидеть гистограммы и загрузку. Чтобы следить за величиной в модельном времени, введите выражение, например Q$Line.</translation>
    </message>
    <message>
        <source>%1 is plotted as the model runs.</source>
        <translation>График %1 строится по ходу прогона.</translation>
    </message>
    <message>
        <source>At most %1 expressions can be plotted. Remove one first.</source>
        <translation>Выражений может быть не больше %1. Сначала удалите одно.</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Построить</translation>
    </message>
    <message>
        <source>Plot this expression over model time</source>
        <translation>Построить график этого выражения в модельном времени</translation>
    </message>
    <message>
        <source>Remove Plot</source>
        <translation>Удалить график</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Графики</translation>
    </message>
    <message>
        <source>Expression to plot</source>
        <translation>Выражение</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Текущий прогон</translation>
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
        <translation>%1 мин</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 ч</translation>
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
        <translation>осталось %1</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Идёт прогон</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Ввод</translation>
    </message>
    <message>
        <source>Clock update</source>
        <translation>Коррекция</translation>
    </message>
    <message>
        <source>Scan</source>
        <translation>Просмотр</translation>
    </message>
</context>
<context>
    <name>gpss::ui::CodeTools</name>
    <message>
        <source>Go to line:</source>
        <translation>Перейти к строке:</translation>
    </message>
    <message>
        <source>Type a number from 1 to %1.</source>
        <translation>Введите число от 1 до %1.</translation>
    </message>
    <message>
        <source>Put the cursor on a name first.</source>
        <translation>Сначала поставьте курсор на имя.</translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation>Проблем не найдено.</translation>
    </message>
    <message>
        <source>Rename %1 to:</source>
        <translation>Переименовать %1 в:</translation>
    </message>
    <message>
        <source>Put the cursor on a number in a block, or on an EQU, INITIAL or STORAGE.</source>
        <translation>Поставьте курсор на число в блоке или на EQU, INITIAL либо STORAGE.</translation>
    </message>
    <message>
        <source>Name of the factor:</source>
        <translation>Имя фактора:</translation>
    </message>
    <message>
        <source>Uses of %1: %2</source>
        <translation>Использования %1: %2</translation>
    </message>
    <message>
        <source>The model has no blocks yet.</source>
        <translation>В модели пока нет блоков.</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Структура модели</translation>
    </message>
    <message>
        <source>Put the cursor in a segment, a procedure or a function first.</source>
        <translation>Сначала поставьте курсор в сегмент, процедуру или функцию.</translation>
    </message>
    <message>
        <source>Put the cursor on a name or an SNA, or select an expression.</source>
        <translation>Поставьте курсор на имя или СЧА либо выделите выражение.</translation>
    </message>
    <message>
        <source>%1 is now a watch.</source>
        <translation>%1 добавлено в наблюдение.</translation>
    </message>
    <message>
        <source>This line has no problem that can be fixed automatically.</source>
        <translation>В этой строке нет ошибки, которую можно исправить автоматически.</translation>
    </message>
    <message>
        <source>Problems fixed: %1</source>
        <translation>Исправлено: %1</translation>
    </message>
</context>
<context>
    <name>gpss::ui::CodeView</name>
    <message>
        <source>%1 more</source>
        <translation>ещё %1</translation>
    </message>
</context>
<context>
    <name>gpss::ui::Commands</name>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Запустить</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Пуск</translation>
    </message>
    <message>
        <source>Run until the model stops</source>
        <translation>Выполнять, пока модель не остановится</translation>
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
        <translation>&amp;Новая модель</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Открыть…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Сохранить</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Сохранить &amp;как…</translation>
    </message>
    <message>
        <source>Save A&amp;ll</source>
        <translation>Сохранить &amp;все</translation>
    </message>
    <message>
        <source>E&amp;xport the Lab Report…</source>
        <translation>&amp;Экспорт отчёта по работе…</translation>
    </message>
    <message>
        <source>Export the &amp;Diagram…</source>
        <translation>Экспорт &amp;блок-схемы…</translation>
    </message>
    <message>
        <source>Export the &amp;Phase Table…</source>
        <translation>Экспорт таблицы &amp;фаз…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Закрыть</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>В&amp;ыход</translation>
    </message>
    <message>
        <source>R&amp;estart</source>
        <translation>Начать с&amp;начала</translation>
    </message>
    <message>
        <source>E&amp;nd the Run</source>
        <translation>Завер&amp;шить прогон</translation>
    </message>
    <message>
        <source>Next Ph&amp;ase</source>
        <translation>Следующая &amp;фаза</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Фаза</translation>
    </message>
    <message>
        <source>Next phase: input, clock update or scan</source>
        <translation>Следующая фаза: ввод, коррекция таймера или просмотр</translation>
    </message>
    <message>
        <source>Next &amp;Move</source>
        <translation>Следующий &amp;ход</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Ход</translation>
    </message>
    <message>
        <source>Next move: one transaction, until it stops</source>
        <translation>Следующий ход: один транзакт, пока он не остановится</translation>
    </message>
    <message>
        <source>Next &amp;Block</source>
        <translation>Следующий &amp;блок</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Блок</translation>
    </message>
    <message>
        <source>Next block: one attempt to enter a block</source>
        <translation>Следующий блок: одна попытка войти в блок</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Take back a step of the size last taken</source>
        <translation>Вернуться на шаг того же размера, что и последний</translation>
    </message>
    <message>
        <source>Back a Phase</source>
        <translation>На фазу назад</translation>
    </message>
    <message>
        <source>Back a Move</source>
        <translation>На ход назад</translation>
    </message>
    <message>
        <source>Back a Block</source>
        <translation>На блок назад</translation>
    </message>
    <message>
        <source>Run to the &amp;Cursor</source>
        <translation>Выполнить до &amp;курсора</translation>
    </message>
    <message>
        <source>Run to &amp;Time…</source>
        <translation>Выполнить до &amp;момента…</translation>
    </message>
    <message>
        <source>Run &amp;Until the Selected Transaction Moves</source>
        <translation>Выполнить до хода &amp;выбранного транзакта</translation>
    </message>
    <message>
        <source>Toggle Brea&amp;kpoint</source>
        <translation>&amp;Точка останова</translation>
    </message>
    <message>
        <source>Cop&amp;y the Phase Table</source>
        <translation>К&amp;опировать таблицу фаз</translation>
    </message>
    <message>
        <source>&amp;Start Page and Examples</source>
        <translation>&amp;Начальная страница и примеры</translation>
    </message>
    <message>
        <source>Transactions as &amp;Vectors</source>
        <translation>Транзакты как &amp;векторы</translation>
    </message>
    <message>
        <source>Next Tab</source>
        <translation>Следующая вкладка</translation>
    </message>
    <message>
        <source>Previous Tab</source>
        <translation>Предыдущая вкладка</translation>
    </message>
    <message>
        <source>Next Area</source>
        <translation>Следующая область</translation>
    </message>
    <message>
        <source>Previous Area</source>
        <translation>Предыдущая область</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Уроки</translation>
    </message>
    <message>
        <source>&amp;Presentation</source>
        <translation>&amp;Презентация</translation>
    </message>
    <message>
        <source>Predict the &amp;Next Phase</source>
        <translation>Предсказать следующую &amp;фазу</translation>
    </message>
    <message>
        <source>&amp;Worksheets…</source>
        <translation>&amp;Рабочие листы…</translation>
    </message>
    <message>
        <source>&amp;Explain the Word at the Cursor</source>
        <translation>&amp;Объяснить слово под курсором</translation>
    </message>
    <message>
        <source>Language &amp;Reference</source>
        <translation>&amp;Справочник по языку</translation>
    </message>
    <message>
        <source>&amp;About GPSS Workbench</source>
        <translation>О &amp;программе GPSS Workbench</translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>Нас&amp;тройки…</translation>
    </message>
    <message>
        <source>Edit Mode</source>
        <translation>Режим правки</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Правка</translation>
    </message>
    <message>
        <source>Write the model</source>
        <translation>Писать модель</translation>
    </message>
    <message>
        <source>Step Mode</source>
        <translation>Пошаговый режим</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>По шагам</translation>
    </message>
    <message>
        <source>Watch the model step by step</source>
        <translation>Следить за моделью по шагам</translation>
    </message>
    <message>
        <source>Results Mode</source>
        <translation>Режим результатов</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Результаты</translation>
    </message>
    <message>
        <source>Read the results of a run</source>
        <translation>Читать результаты прогона</translation>
    </message>
    <message>
        <source>Experiment Mode</source>
        <translation>Режим эксперимента</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Эксперимент</translation>
    </message>
    <message>
        <source>Compare many runs with different values</source>
        <translation>Сравнить много прогонов с разными значениями</translation>
    </message>
    <message>
        <source>L&amp;ocate…</source>
        <translation>Быстрый п&amp;оиск…</translation>
    </message>
    <message>
        <source>Find a label, an entity, a line or a command</source>
        <translation>Найти метку, объект, строку или команду</translation>
    </message>
    <message>
        <source>Events &amp;Chains</source>
        <translation>&amp;Списки событий</translation>
    </message>
    <message>
        <source>Diagram &amp;Alone</source>
        <translation>Тол&amp;ько блок-схема</translation>
    </message>
    <message>
        <source>&amp;Enlarge the Lower Pane</source>
        <translation>Раз&amp;вернуть нижнюю панель</translation>
    </message>
    <message>
        <source>User &amp;Manual</source>
        <translation>Р&amp;уководство пользователя</translation>
    </message>
    <message>
        <source>Coming from &amp;GPSS World</source>
        <translation>Переход с &amp;GPSS World</translation>
    </message>
    <message>
        <source>Next Statement</source>
        <translation>Следующий оператор</translation>
    </message>
    <message>
        <source>Back a Statement</source>
        <translation>На оператор назад</translation>
    </message>
    <message>
        <source>Run Back to a Breakpoint</source>
        <translation>Назад до точки останова</translation>
    </message>
    <message>
        <source>Who Changed This?</source>
        <translation>Кто это изменил?</translation>
    </message>
    <message>
        <source>Breakpoint Condition…</source>
        <translation>Условие точки останова…</translation>
    </message>
    <message>
        <source>Run from the Beginning</source>
        <translation>Пуск с начала</translation>
    </message>
    <message>
        <source>Save as GPSS World&apos;s File…</source>
        <translation>Сохранить как файл GPSS World…</translation>
    </message>
    <message>
        <source>Warn of What GPSS World Would Refuse</source>
        <translation>Предупреждать о том, что не примет GPSS World</translation>
    </message>
    <message>
        <source>Compare with GPSS World&apos;s Report…</source>
        <translation>Сравнить с отчётом GPSS World…</translation>
    </message>
    <message>
        <source>Compare with a Report on the Clipboard</source>
        <translation>Сравнить с отчётом из буфера обмена</translation>
    </message>
    <message>
        <source>Export the Net&amp;work…</source>
        <translation>Экспортировать &amp;Q-схему…</translation>
    </message>
    <message>
        <source>Play on the Net&amp;work</source>
        <translation>Анимация на &amp;Q-схеме</translation>
    </message>
    <message>
        <source>&amp;Diagram or Network</source>
        <translation>&amp;Диаграмма или Q-схема</translation>
    </message>
    <message>
        <source>&amp;Network in Place of the Diagram</source>
        <translation>&amp;Q-схема вместо диаграммы</translation>
    </message>
    <message>
        <source>Pr&amp;int the Lab Report…</source>
        <translation>Пе&amp;чать отчёта по работе…</translation>
    </message>
</context>
<context>
    <name>gpss::ui::Completer</name>
    <message>
        <source>Completions</source>
        <translation>Варианты дополнения</translation>
    </message>
</context>
<context>
    <name>gpss::ui::ConsolePanel</name>
    <message>
        <source>Warning: %1</source>
        <translation>Предупреждение: %1</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>Ошибка: %1</translation>
    </message>
    <message>
        <source>A command needs a model that has no errors.</source>
        <translation>Для команды нужна модель без ошибок.</translation>
    </message>
    <message>
        <source>Journal</source>
        <translation>Журнал</translation>
    </message>
    <message>
        <source>What SHOW and TRACE print appears here.</source>
        <translation>Здесь появляется то, что печатают SHOW и TRACE.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Команда</translation>
    </message>
    <message>
        <source>A command, a block or an expression, such as START 100 or Q$Line</source>
        <translation>Команда, блок или выражение, например START 100 или Q$Line</translation>
    </message>
</context>
<context>
    <name>gpss::ui::DesignBox</name>
    <message>
        <source>All combinations (full factorial)</source>
        <translation>Все сочетания (полный план)</translation>
    </message>
    <message>
        <source>Fractional factorial</source>
        <translation>Дробный факторный план</translation>
    </message>
    <message>
        <source>Points from a CSV file…</source>
        <translation>Точки из файла CSV…</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>План эксперимента</translation>
    </message>
    <message>
        <source>Which combinations of the values are run. A fractional design takes two values of each factor. A CSV file has a row of the factors&apos; names, and then a row for each point.</source>
        <translation>Какие сочетания значений прогоняются. В дробном плане у каждого фактора два значения. В файле CSV первая строка содержит имена факторов, а каждая следующая — одну точку.</translation>
    </message>
    <message>
        <source>Share of the combinations</source>
        <translation>Доля сочетаний (реплика)</translation>
    </message>
</context>
<context>
    <name>gpss::ui::DiagramPanel</name>
    <message>
        <source>Zoom In</source>
        <translation>Увеличить</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Уменьшить</translation>
    </message>
    <message>
        <source>Actual Size</source>
        <translation>Исходный размер</translation>
    </message>
    <message>
        <source>Fit the Whole Diagram</source>
        <translation>Показать всю блок-схему</translation>
    </message>
    <message>
        <source>Show Comments</source>
        <translation>Показывать комментарии</translation>
    </message>
    <message>
        <source>Colour by Load</source>
        <translation>Окрашивать по загрузке</translation>
    </message>
    <message>
        <source>Palette of Blocks</source>
        <translation>Палитра блоков</translation>
    </message>
    <message>
        <source>Edit Block…</source>
        <translation>Изменить блок…</translation>
    </message>
    <message>
        <source>Delete Block</source>
        <translation>Удалить блок</translation>
    </message>
    <message>
        <source>Copy Diagram as Image</source>
        <translation>Копировать блок-схему как изображение</translation>
    </message>
    <message>
        <source>Export Diagram…</source>
        <translation>Экспорт блок-схемы…</translation>
    </message>
    <message>
        <source>Diagram tools</source>
        <translation>Инструменты блок-схемы</translation>
    </message>
    <message>
        <source>Block diagram</source>
        <translation>Блок-схема</translation>
    </message>
    <message>
        <source>Double-click or drag a block to insert it after the selected one.</source>
        <translation>Дважды щёлкните блок или перетащите его, чтобы вставить после выбранного.</translation>
    </message>
    <message>
        <source>Export Diagram</source>
        <translation>Экспорт блок-схемы</translation>
    </message>
    <message>
        <source>diagram</source>
        <translation>блок-схема</translation>
    </message>
    <message>
        <source>SVG image (*.svg)</source>
        <translation>Изображение SVG (*.svg)</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>Изображение PNG (*.png)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>Документ PDF (*.pdf)</translation>
    </message>
    <message>
        <source>The model has errors. The diagram will be updated once you fix them.</source>
        <translation>В модели есть ошибки. Блок-схема обновится, когда вы их исправите.</translation>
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
        <translation>Переход к блоку %1.</translation>
    </message>
    <message>
        <source>The model&apos;s blocks are drawn here as you type them, or insert them from the palette.</source>
        <translation>Здесь рисуются блоки модели, которые вы набираете или вставляете из палитры.</translation>
    </message>
</context>
<context>
    <name>gpss::ui::Document</name>
    <message>
        <source>Some characters could not be read: the file is in another encoding.</source>
        <translation>Часть символов не удалось прочитать: файл в другой кодировке.</translation>
    </message>
    <message>
        <source>Reopen as…</source>
        <translation>Открыть заново как…</translation>
    </message>
    <message>
        <source>Another program has changed this file.</source>
        <translation>Этот файл изменила другая программа.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Перечитать</translation>
    </message>
    <message>
        <source>Keep My Text</source>
        <translation>Оставить мой текст</translation>
    </message>
    <message>
        <source>This file is no longer on disk. Save it to keep the text.</source>
        <translation>Этого файла больше нет на диске. Сохраните его, чтобы не потерять текст.</translation>
    </message>
    <message>
        <source>%1 cannot be opened.</source>
        <translation>Не удаётся открыть %1.</translation>
    </message>
    <message>
        <source>Reopen %1 without your changes?</source>
        <translation>Открыть %1 заново без ваших изменений?</translation>
    </message>
    <message>
        <source>Undo will bring them back.</source>
        <translation>Их вернёт команда «Отменить».</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>Открыть заново</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Other Encodings</source>
        <translation>Другие кодировки</translation>
    </message>
    <message>
        <source>Another program has changed %1.</source>
        <translation>Другая программа изменила %1.</translation>
    </message>
    <message>
        <source>If you replace it, that program&apos;s changes will be lost.</source>
        <translation>Если заменить файл, её изменения будут потеряны.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Сохранить как…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Сохранить как</translation>
    </message>
    <message>
        <source>Save Under a New Name, Since Some Characters Could Not Be Read</source>
        <translation>Сохранить под новым именем: часть символов не прочитана</translation>
    </message>
    <message>
        <source>GPSS models (*.gps *.gpss *.txt)</source>
        <translation>Модели GPSS (*.gps *.gpss *.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
    <message>
        <source>Replace GPSS World&apos;s own file with plain text?</source>
        <translation>Заменить собственный файл GPSS World простым текстом?</translation>
    </message>
    <message>
        <source>The fonts and the settings that GPSS World keeps in it will be lost.</source>
        <translation>Шрифты и настройки, которые хранит в нём GPSS World, будут потеряны.</translation>
    </message>
    <message>
        <source>Choose Another Name</source>
        <translation>Выбрать другое имя</translation>
    </message>
    <message>
        <source>%1 could not be saved.</source>
        <translation>Не удалось сохранить %1.</translation>
    </message>
    <message>
        <source>Your text is still here. Use Save As to put it somewhere else.</source>
        <translation>Ваш текст не потерян. Командой «Сохранить как» запишите его в другое место.</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Сохранить изменения в %1?</translation>
    </message>
    <message>
        <source>Otherwise they will be lost.</source>
        <translation>Иначе они будут потеряны.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Сохранить</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Не сохранять</translation>
    </message>
    <message>
        <source>Saving keeps this file&apos;s text and settings, but not its colours and bold type.</source>
        <translation>При сохранении останутся текст и настройки этого файла, но не цвета и полужирный шрифт.</translation>
    </message>
    <message>
        <source>Save as GPSS World&apos;s File</source>
        <translation>Сохранить как файл GPSS World</translation>
    </message>
    <message>
        <source>Save as Text in %1</source>
        <translation>Сохранить как текст в кодировке %1</translation>
    </message>
    <message>
        <source>Models of GPSS World (*.gps)</source>
        <translation>Модели GPSS World (*.gps)</translation>
    </message>
    <message>
        <source>Save in UTF-8</source>
        <translation>Сохранить в UTF-8</translation>
    </message>
</context>
<context>
    <name>gpss::ui::EditorActions</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Отменить</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Повторить</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Вырезать</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Копировать</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Вст&amp;авить</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Вы&amp;делить всё</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>&amp;Найти…</translation>
    </message>
    <message>
        <source>Find Next</source>
        <translation>Найти далее</translation>
    </message>
    <message>
        <source>Find Previous</source>
        <translation>Найти ранее</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>&amp;Заменить…</translation>
    </message>
    <message>
        <source>Go to &amp;Line…</source>
        <translation>Перейти к &amp;строке…</translation>
    </message>
    <message>
        <source>Go to &amp;Definition</source>
        <translation>Пе&amp;рейти к определению</translation>
    </message>
    <message>
        <source>Find U&amp;ses</source>
        <translation>Найти &amp;использования</translation>
    </message>
    <message>
        <source>Next Problem</source>
        <translation>Следующая проблема</translation>
    </message>
    <message>
        <source>Previous Problem</source>
        <translation>Предыдущая проблема</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Дополнить</translation>
    </message>
    <message>
        <source>Fi&amp;x This Line</source>
        <translation>Исправить &amp;эту строку</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>П&amp;ереименовать…</translation>
    </message>
    <message>
        <source>Toggle Co&amp;mment</source>
        <translation>Переключить ко&amp;мментарий</translation>
    </message>
    <message>
        <source>Al&amp;ign Columns</source>
        <translation>Выровнять стол&amp;бцы</translation>
    </message>
    <message>
        <source>&amp;Vary This…</source>
        <translation>Вар&amp;ьировать…</translation>
    </message>
    <message>
        <source>Larger Text</source>
        <translation>Увеличить текст</translation>
    </message>
    <message>
        <source>Smaller Text</source>
        <translation>Уменьшить текст</translation>
    </message>
    <message>
        <source>Normal Text Size</source>
        <translation>Обычный размер текста</translation>
    </message>
    <message>
        <source>Move Line Up</source>
        <translation>Переместить строку вверх</translation>
    </message>
    <message>
        <source>Move Line Down</source>
        <translation>Переместить строку вниз</translation>
    </message>
    <message>
        <source>Duplicate Line</source>
        <translation>Дублировать строку</translation>
    </message>
    <message>
        <source>Delete Line</source>
        <translation>Удалить строку</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Структура модели</translation>
    </message>
    <message>
        <source>Fix All of This Kind</source>
        <translation>Исправить все такие</translation>
    </message>
    <message>
        <source>Fold or Unfold</source>
        <translation>Свернуть или развернуть</translation>
    </message>
    <message>
        <source>Fold or Unfold All</source>
        <translation>Свернуть или развернуть всё</translation>
    </message>
    <message>
        <source>Add Watch</source>
        <translation>Добавить в наблюдение</translation>
    </message>
    <message>
        <source>Enable or Disable Breakpoint</source>
        <translation>Включить или выключить точку останова</translation>
    </message>
</context>
<context>
    <name>gpss::ui::EffectsPage</name>
    <message>
        <source>Too few points have a value to give any effect.</source>
        <translation>Точек со значениями слишком мало, чтобы оценить эффекты.</translation>
    </message>
    <message>
        <source>The effects are worked out when the runs have finished.</source>
        <translation>Эффекты будут вычислены, когда закончатся прогоны.</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Показатель</translation>
    </message>
    <message>
        <source>An effect is marked if its interval excludes 0. The interval allows for the seeds that the points share, whereas F and p treat all runs as independent.</source>
        <translation>Эффект выделен, если его интервал не содержит 0. Интервал учитывает общие для точек начальные числа, а F и p считают все прогоны независимыми.</translation>
    </message>
    <message>
        <source>Which factors matter?</source>
        <translation>Какие факторы значимы?</translation>
    </message>
</context>
<context>
    <name>gpss::ui::EntitiesPanel</name>
    <message>
        <source>Entities</source>
        <translation>Объекты</translation>
    </message>
    <message>
        <source>Entity</source>
        <translation>Объект</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Сейчас</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Статистика</translation>
    </message>
    <message>
        <source>Run or step a model to see its facilities, storages, queues and their chains.</source>
        <translation>Запустите модель или сделайте шаг, чтобы увидеть её ОКУ, МКУ, очереди и их списки.</translation>
    </message>
    <message>
        <source>Only the first elements of a large matrix are listed. The report has them all.</source>
        <translation>У большой матрицы перечислены только первые элементы. В отчёте есть все.</translation>
    </message>
    <message>
        <source>Ampervariables</source>
        <translation>Амперпеременные</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Значение</translation>
    </message>
</context>
<context>
    <name>gpss::ui::ExperimentForm</name>
    <message>
        <source>Factors</source>
        <translation>Факторы</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>Показатели</translation>
    </message>
    <message>
        <source>One expression to a line. If empty: all utilisations, queue lengths and waits.</source>
        <translation>По выражению в строке. Если пусто — все загрузки, длины очередей и ожидания.</translation>
    </message>
    <message>
        <source>Add a measure</source>
        <translation>Добавить показатель</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Условия</translation>
    </message>
    <message>
        <source>Go on until precise enough</source>
        <translation>До заданной точности</translation>
    </message>
    <message>
        <source>Replications</source>
        <translation>Прогоны</translation>
    </message>
    <message>
        <source>Independent runs at each point</source>
        <translation>Число независимых прогонов в каждой точке</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>Переходный период</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Точность</translation>
    </message>
    <message>
        <source>The half-width of each interval, as a share of its mean</source>
        <translation>Полуширина каждого интервала в процентах от среднего</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Не более</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Надёжность</translation>
    </message>
    <message>
        <source>How often such an interval holds the true mean</source>
        <translation>Доверительная вероятность: как часто такой интервал накрывает истинное среднее</translation>
    </message>
    <message>
        <source>First seed</source>
        <translation>Первое начальное число</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Команды</translation>
    </message>
    <message>
        <source>The most replications at a point, even if its interval is still too wide</source>
        <translation>Число прогонов, после которого уточнение точки прекращается</translation>
    </message>
    <message>
        <source>Each further replication takes the next seed, and every point uses the same seeds</source>
        <translation>Каждый следующий прогон берёт следующее начальное число, одинаково во всех точках</translation>
    </message>
    <message>
        <source>Commands to perform after the model&apos;s own commands, one on each line</source>
        <translation>Выполняются после команд модели; по одной в строке</translation>
    </message>
    <message>
        <source>The fewest runs with fresh seeds that confirm the best point, if the budget allows</source>
        <translation>Наименьшее число прогонов с новыми начальными числами для подтверждения лучшей точки, если позволяет бюджет</translation>
    </message>
    <message>
        <source>One expression to a line, to measure besides the goal and the limits.</source>
        <translation>Что измерять кроме цели и ограничений, по одному выражению в строке.</translation>
    </message>
    <message>
        <source>Points: %1.</source>
        <translation>Точек: %1.</translation>
    </message>
    <message>
        <source>Points: %1. Runs: %2.</source>
        <translation>Точек: %1. Прогонов: %2.</translation>
    </message>
    <message>
        <source>The statistics are reset at this time, or after this many terminations. The Warm-up tab suggests a time.</source>
        <translation>Статистика сбрасывается в этот момент или после такого числа завершений. Время подскажет вкладка «Переходный период».</translation>
    </message>
    <message>
        <source>time units</source>
        <translation>ед. времени</translation>
    </message>
    <message>
        <source>terminations</source>
        <translation>завершений</translation>
    </message>
    <message>
        <source>Unit of the warm-up</source>
        <translation>Единица переходного периода</translation>
    </message>
    <message>
        <source>Terminations are counted as by START</source>
        <translation>Завершения считаются по счётчику завершений команды START</translation>
    </message>
</context>
<context>
    <name>gpss::ui::ExperimentPanel</name>
    <message>
        <source>Experiments (*.json)</source>
        <translation>Эксперименты (*.json)</translation>
    </message>
    <message>
        <source>Open an experiment</source>
        <translation>Открыть эксперимент</translation>
    </message>
    <message>
        <source>Save the experiment</source>
        <translation>Сохранить эксперимент</translation>
    </message>
    <message>
        <source>Export the results</source>
        <translation>Экспорт результатов</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>Таблица CSV (*.csv)</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Эксперимент</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Run the experiment</source>
        <translation>Запустить эксперимент</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Файл</translation>
    </message>
    <message>
        <source>Open an experiment…</source>
        <translation>Открыть эксперимент…</translation>
    </message>
    <message>
        <source>Save the experiment…</source>
        <translation>Сохранить эксперимент…</translation>
    </message>
    <message>
        <source>Export the table as CSV…</source>
        <translation>Экспорт таблицы в CSV…</translation>
    </message>
    <message>
        <source>Export every replication as CSV…</source>
        <translation>Экспорт всех прогонов в CSV…</translation>
    </message>
    <message>
        <source>Progress of the experiment</source>
        <translation>Ход эксперимента</translation>
    </message>
    <message>
        <source>Notes on the experiment</source>
        <translation>Замечания об эксперименте</translation>
    </message>
    <message>
        <source>The model has errors. Correct them first.</source>
        <translation>В модели есть ошибки. Сначала исправьте их.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Строка %1: %2</translation>
    </message>
    <message>
        <source>Cancelled. The replications that had finished are kept: %1 of %2.</source>
        <translation>Отменено. Завершённые прогоны сохранены: %1 из %2.</translation>
    </message>
    <message>
        <source>The model in the editor is not the one that these results came from. Run the experiment again, or undo the changes.</source>
        <translation>В редакторе не та модель, на которой получены эти результаты. Запустите эксперимент снова или отмените изменения.</translation>
    </message>
    <message>
        <source>Save the model first: the experiment&apos;s file refers to it.</source>
        <translation>Сначала сохраните модель: файл эксперимента ссылается на неё.</translation>
    </message>
    <message>
        <source>Waiting for its turn</source>
        <translation>Ожидает своей очереди</translation>
    </message>
    <message>
        <source>Open a list of points</source>
        <translation>Открыть список точек</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
    <message>
        <source>Export a row for each point as CSV…</source>
        <translation>Экспортировать в CSV по строке на точку…</translation>
    </message>
    <message>
        <source>Export the effects as CSV…</source>
        <translation>Экспортировать эффекты в CSV…</translation>
    </message>
</context>
<context>
    <name>gpss::ui::Exports</name>
    <message>
        <source>The run was ended before it finished.</source>
        <translation>Прогон прерван до его завершения.</translation>
    </message>
    <message>
        <source>Cancel the Export</source>
        <translation>Отменить экспорт</translation>
    </message>
    <message>
        <source>Export the Lab Report</source>
        <translation>Экспорт отчёта по работе</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>Документ PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Веб-страница (*.html)</translation>
    </message>
    <message>
        <source>The run stopped with an error.</source>
        <translation>Прогон остановился из-за ошибки.</translation>
    </message>
    <message>
        <source>The lab report (%1) will be written when the run finishes. If the run is paused, press F5 to go on.</source>
        <translation>Отчёт о работе (%1) будет записан, когда завершится прогон. Если прогон приостановлен, нажмите F5, чтобы продолжить.</translation>
    </message>
    <message>
        <source>The lab report (%1) was not written.</source>
        <translation>Отчёт о работе (%1) не записан.</translation>
    </message>
    <message>
        <source>The lab report (%1) has not been written yet.</source>
        <translation>Отчёт о работе (%1) ещё не записан.</translation>
    </message>
    <message>
        <source>It is written when the run finishes.</source>
        <translation>Он будет записан, когда завершится прогон.</translation>
    </message>
    <message>
        <source>Close Anyway</source>
        <translation>Всё равно закрыть</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Export the Diagram</source>
        <translation>Экспорт блок-схемы</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>Рисунок SVG (*.svg)</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>Изображение PNG (*.png)</translation>
    </message>
    <message>
        <source>%1 could not be saved.</source>
        <translation>Не удалось сохранить %1.</translation>
    </message>
    <message>
        <source>The experiment has not run to its end</source>
        <translation>Эксперимент не доведён до конца</translation>
    </message>
    <message>
        <source>Word document (*.docx)</source>
        <translation>Документ Word (*.docx)</translation>
    </message>
    <message>
        <source>The tables alone, as an Excel workbook (*.xlsx)</source>
        <translation>Только таблицы, книга Excel (*.xlsx)</translation>
    </message>
    <message>
        <source>for the printer</source>
        <translation>для печати</translation>
    </message>
    <message>
        <source>The lab report could not be printed.</source>
        <translation>Не удалось напечатать отчёт по работе.</translation>
    </message>
    <message>
        <source>Check the printer, or export the report as PDF.</source>
        <translation>Проверьте принтер или экспортируйте отчёт в PDF.</translation>
    </message>
</context>
<context>
    <name>gpss::ui::FactorList</name>
    <message>
        <source>Add a factor</source>
        <translation>Добавить фактор</translation>
    </message>
    <message>
        <source>An EQU name, a storage, or a savevalue that INITIAL sets. In the editor, &quot;Vary this&quot; makes a factor of any constant.</source>
        <translation>Имя EQU, МКУ или сохраняемая величина, заданная в INITIAL. В редакторе команда «Варьировать» делает фактором любую константу.</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>Фактор</translation>
    </message>
    <message>
        <source>Values of the factor</source>
        <translation>Значения фактора</translation>
    </message>
    <message>
        <source>A list, such as 1,2,5, or a range: FROM:TO or FROM:TO:STEP</source>
        <translation>Список, например 1,2,5, или диапазон: ОТ:ДО либо ОТ:ДО:ШАГ</translation>
    </message>
    <message>
        <source>Remove the factor</source>
        <translation>Удалить фактор</translation>
    </message>
</context>
<context>
    <name>gpss::ui::FindBar</name>
    <message>
        <source>Match case</source>
        <translation>Учитывать регистр</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>Слова целиком</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Предыдущее совпадение</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Следующее совпадение</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Найти</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Заменить на</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>Заменить всё</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>Не найдено</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 из %2</translation>
    </message>
    <message>
        <source>Replaced: %1</source>
        <translation>Заменено: %1</translation>
    </message>
</context>
<context>
    <name>gpss::ui::FindingsPanel</name>
    <message>
        <source>Findings</source>
        <translation>Выводы</translation>
    </message>
    <message>
        <source>Findings of an earlier run</source>
        <translation>Выводы относятся к одному из прежних прогонов</translation>
    </message>
    <message>
        <source>The run has ended without a report, so there are no findings.</source>
        <translation>Прогон закончился без отчёта, поэтому выводов нет.</translation>
    </message>
    <message>
        <source>Press F5 to run the model. What its report shows is then told here in plain words.</source>
        <translation>Нажмите F5, чтобы запустить модель. Здесь появятся выводы из её отчёта.</translation>
    </message>
    <message>
        <source>Nothing can be said for certain about this report in a few words. Read its tables.</source>
        <translation>Надёжных кратких выводов из этого отчёта сделать нельзя. Смотрите его таблицы.</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Отчёт</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>График</translation>
    </message>
    <message>
        <source>Block %1</source>
        <translation>Блок %1</translation>
    </message>
    <message>
        <source>Earlier lines that are left out here: %1</source>
        <translation>Более ранних строк здесь не показано: %1</translation>
    </message>
    <message>
        <source>What the model printed in its latest run</source>
        <translation>Что модель напечатала в последнем прогоне</translation>
    </message>
</context>
<context>
    <name>gpss::ui::GoalBox</name>
    <message>
        <source>Goal</source>
        <translation>Цель</translation>
    </message>
    <message>
        <source>None: run every point</source>
        <translation>Нет: прогнать все точки</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Минимизировать</translation>
    </message>
    <message>
        <source>Maximise</source>
        <translation>Максимизировать</translation>
    </message>
    <message>
        <source>Expression</source>
        <translation>Выражение</translation>
    </message>
    <message>
        <source>What to make as low or as high as possible: a VARIABLE, an attribute or a formula</source>
        <translation>Целевая функция: переменная VARIABLE, СЧА или формула</translation>
    </message>
    <message>
        <source>Subject to</source>
        <translation>Ограничения</translation>
    </message>
    <message>
        <source>Limits that the best point must keep, one on each line. FR and SR count parts per thousand.</source>
        <translation>Ограничения для лучшей точки, по одному в строке. FR и SR измеряются в тысячных долях.</translation>
    </message>
    <message>
        <source>No limits. Example: QT$Line&lt;=5</source>
        <translation>Нет. Пример: QT$Line&lt;=5</translation>
    </message>
    <message>
        <source>Budget of runs</source>
        <translation>Бюджет прогонов</translation>
    </message>
    <message>
        <source>The most runs that the search may make in all</source>
        <translation>Наибольшее общее число прогонов при поиске</translation>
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
        <translation>Блок %1: сейчас транзактов — %2, всего входов — %3</translation>
    </message>
    <message>
        <source>Stops if %1</source>
        <translation>Останов, если %1</translation>
    </message>
</context>
<context>
    <name>gpss::ui::HelpView</name>
    <message>
        <source>Search the reference</source>
        <translation>Поиск в справочнике</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Указатель</translation>
    </message>
    <message>
        <source>Reference page</source>
        <translation>Страница справочника</translation>
    </message>
    <message>
        <source>GPSS Language</source>
        <translation>Язык GPSS</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Руководство</translation>
    </message>
    <message>
        <source>Kind of help</source>
        <translation>Раздел справки</translation>
    </message>
</context>
<context>
    <name>gpss::ui::Hover</name>
    <message>
        <source>F1 opens the reference.</source>
        <translation>F1 открывает справочник.</translation>
    </message>
    <message>
        <source>Line %1:</source>
        <translation>Строка %1:</translation>
    </message>
</context>
<context>
    <name>gpss::ui::InlineBar</name>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
</context>
<context>
    <name>gpss::ui::InlineMessage</name>
    <message>
        <source>Fix</source>
        <translation>Исправить</translation>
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
        <translation>транзакты своего семейства</translation>
    </message>
    <message>
        <source>an UNLINK from %1</source>
        <translation>UNLINK из списка %1</translation>
    </message>
    <message>
        <source>nothing: it is ready to move</source>
        <translation>ничего: готов двигаться</translation>
    </message>
    <message>
        <source>the condition of block %1</source>
        <translation>условие блока %1</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>Список</translation>
    </message>
    <message>
        <source>Waits for</source>
        <translation>Чего ждёт</translation>
    </message>
    <message>
        <source>Current block</source>
        <translation>Текущий блок</translation>
    </message>
    <message>
        <source>Next block</source>
        <translation>Следующий блок</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Приоритет</translation>
    </message>
    <message>
        <source>Mark time</source>
        <translation>Отметка времени</translation>
    </message>
    <message>
        <source>Holds or is in</source>
        <translation>Занимает или входит в</translation>
    </message>
    <message>
        <source>Preempted at</source>
        <translation>Где прерван</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Параметры</translation>
    </message>
    <message>
        <source>none</source>
        <translation>нет</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Семейство</translation>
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
        <translation>Путь</translation>
    </message>
    <message>
        <source>its latest part</source>
        <translation>последняя часть</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>в момент %1</translation>
    </message>
    <message>
        <source>refused by %1</source>
        <translation>отказ: %1</translation>
    </message>
    <message>
        <source>Transaction</source>
        <translation>Транзакт</translation>
    </message>
    <message>
        <source>Number of the transaction to inspect</source>
        <translation>Номер транзакта для просмотра</translation>
    </message>
    <message>
        <source>Run until it moves</source>
        <translation>До его движения</translation>
    </message>
    <message>
        <source>The selected transaction</source>
        <translation>Выбранный транзакт</translation>
    </message>
    <message>
        <source>Select a transaction on a chain, or type its number above.</source>
        <translation>Выберите транзакт в списке или введите его номер выше.</translation>
    </message>
    <message>
        <source>none: it is not in the model now</source>
        <translation>нет: сейчас его нет в модели</translation>
    </message>
</context>
<context>
    <name>gpss::ui::LabDialog</name>
    <message>
        <source>Every report of a run that has several</source>
        <translation>Все отчёты прогона, если их несколько</translation>
    </message>
    <message>
        <source>Title page</source>
        <translation>Титульный лист</translation>
    </message>
    <message>
        <source>The ministry, the university and the department, each on its own line</source>
        <translation>Министерство, вуз и кафедра, каждое с новой строки</translation>
    </message>
    <message>
        <source>If you leave this empty, the report has room to write them later.</source>
        <translation>Если оставить поле пустым, в отчёте останется место для выводов.</translation>
    </message>
    <message>
        <source>Print the Lab Report</source>
        <translation>Печать отчёта по работе</translation>
    </message>
    <message>
        <source>Export the Lab Report</source>
        <translation>Экспорт отчёта по работе</translation>
    </message>
    <message>
        <source>Conclusions:</source>
        <translation>Выводы:</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Печать…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Разделы</translation>
    </message>
    <message>
        <source>%1 (not run yet)</source>
        <translation>%1 (ещё не проведён)</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Выше</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Ниже</translation>
    </message>
    <message>
        <source>Rows of the phase table:</source>
        <translation>Строк в таблице фаз:</translation>
    </message>
    <message>
        <source>Institution:</source>
        <translation>Учебное заведение:</translation>
    </message>
    <message>
        <source>Course:</source>
        <translation>Дисциплина:</translation>
    </message>
    <message>
        <source>Number of the work:</source>
        <translation>Номер работы:</translation>
    </message>
    <message>
        <source>Topic:</source>
        <translation>Тема:</translation>
    </message>
    <message>
        <source>Variant:</source>
        <translation>Вариант:</translation>
    </message>
    <message>
        <source>Student:</source>
        <translation>Студент:</translation>
    </message>
    <message>
        <source>Student&apos;s group:</source>
        <translation>Группа:</translation>
    </message>
    <message>
        <source>Teacher:</source>
        <translation>Преподаватель:</translation>
    </message>
    <message>
        <source>City:</source>
        <translation>Город:</translation>
    </message>
</context>
<context>
    <name>gpss::ui::LessonPanel</name>
    <message>
        <source>A folder of lessons</source>
        <translation>Папка с уроками</translation>
    </message>
    <message>
        <source>That folder holds no lesson: no file whose name ends in .md.</source>
        <translation>В этой папке нет уроков — файлов с окончанием .md.</translation>
    </message>
    <message>
        <source>%1 (cannot be read)</source>
        <translation>%1 (не читается)</translation>
    </message>
    <message>
        <source>%1: page %2 of %3</source>
        <translation>%1: страница %2 из %3</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Завершить</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Уроки</translation>
    </message>
    <message>
        <source>Text of the page</source>
        <translation>Текст страницы</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Начать</translation>
    </message>
    <message>
        <source>Your own…</source>
        <translation>Свои уроки…</translation>
    </message>
    <message>
        <source>Choose a folder with your own lessons</source>
        <translation>Выбрать папку со своими уроками</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>Все уроки</translation>
    </message>
</context>
<context>
    <name>gpss::ui::Locator</name>
    <message>
        <source>A label, an entity, a line number, a command, or a menu item of GPSS World</source>
        <translation>Метка, объект, номер строки, команда или пункт меню GPSS World</translation>
    </message>
    <message>
        <source>What to find</source>
        <translation>Что найти</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>Что найдено</translation>
    </message>
    <message>
        <source>Nothing has this name.</source>
        <translation>Ничего не найдено.</translation>
    </message>
    <message>
        <source>name</source>
        <translation>имя</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, строка %2</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Строка %1</translation>
    </message>
</context>
<context>
    <name>gpss::ui::MainWindow</name>
    <message>
        <source>The phase table is on the clipboard</source>
        <translation>Таблица фаз скопирована в буфер обмена</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Экспортировано в %1</translation>
    </message>
    <message>
        <source>A desktop IDE in which GPSS models are written, run and watched phase by phase.</source>
        <translation>Среда, в которой модели GPSS пишут, выполняют и наблюдают фаза за фазой.</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3 or later. Built with Qt %1.</source>
        <translation>Свободная программа под лицензией GNU General Public License версии 3 или новее. Собрана с Qt %1.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>These files could not be opened again: %1</source>
        <translation>Эти файлы не удалось открыть снова: %1</translation>
    </message>
    <message>
        <source>Your settings were written by a newer version of GPSS Workbench. This version leaves them as they are, and keeps no settings of its own.</source>
        <translation>Ваши настройки записаны более новой версией GPSS Workbench. Эта версия их не трогает и своих настроек не сохраняет.</translation>
    </message>
    <message>
        <source>The unsaved text in %1 cannot be recovered by this version: the file is newer, or damaged.</source>
        <translation>Эта версия не может восстановить несохранённый текст из %1: файл новее или повреждён.</translation>
    </message>
    <message>
        <source>GPSS Workbench was not closed properly. Recover the unsaved text?</source>
        <translation>Работа GPSS Workbench была прервана. Восстановить несохранённый текст?</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Восстановить</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Не сохранять</translation>
    </message>
    <message>
        <source>Ask &amp;Next Time</source>
        <translation>Спросить в &amp;следующий раз</translation>
    </message>
    <message>
        <source>Unsaved text cannot be copied to %1, so it would be lost in a crash: %2</source>
        <translation>Несохранённый текст не удаётся скопировать в %1, поэтому при сбое он пропадёт: %2</translation>
    </message>
    <message>
        <source>Choose a value in Entities, Transaction or Watches, and press Ctrl+B again.</source>
        <translation>Выберите значение среди объектов, параметров транзакта или наблюдаемых выражений и снова нажмите Ctrl+B.</translation>
    </message>
    <message>
        <source>Models, reports and experiments (*.gps *.gpss *.txt *.gpr *.experiment.json)</source>
        <translation>Модели, отчёты и эксперименты (*.gps *.gpss *.txt *.gpr *.experiment.json)</translation>
    </message>
</context>
<context>
    <name>gpss::ui::ManualView</name>
    <message>
        <source>Back to the previous page</source>
        <translation>Назад, к предыдущей странице</translation>
    </message>
    <message>
        <source>Page of the manual</source>
        <translation>Страница руководства</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Поиск по руководству</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Руководство</translation>
    </message>
    <message>
        <source>The manual has no such text.</source>
        <translation>В руководстве нет такого текста.</translation>
    </message>
</context>
<context>
    <name>gpss::ui::Menus</name>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Правка</translation>
    </message>
    <message>
        <source>&amp;Simulation</source>
        <translation>&amp;Моделирование</translation>
    </message>
    <message>
        <source>&amp;Diagram</source>
        <translation>&amp;Блок-схема</translation>
    </message>
    <message>
        <source>&amp;Teaching</source>
        <translation>&amp;Обучение</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>&amp;Recent Files</source>
        <translation>Не&amp;давние файлы</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>Text Si&amp;ze</source>
        <translation>&amp;Размер текста</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Тема</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>&amp;Как в системе</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Светлая</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Тёмная</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Язык (Language)</translation>
    </message>
    <message>
        <source>Tool bar</source>
        <translation>Панель инструментов</translation>
    </message>
    <message>
        <source>Go to &amp;Pane</source>
        <translation>Перейти к &amp;панели</translation>
    </message>
    <message>
        <source>Save as Text</source>
        <translation>Сохранить как текст</translation>
    </message>
</context>
<context>
    <name>gpss::ui::Model</name>
    <message>
        <source>The model has changed, so a new run begins here.</source>
        <translation>Модель изменилась, поэтому здесь начинается новый прогон.</translation>
    </message>
    <message>
        <source>The replication has ended, and a run of the model begins here.</source>
        <translation>Прогон из эксперимента закончен; здесь начинается прогон самой модели.</translation>
    </message>
</context>
<context>
    <name>gpss::ui::ModelEditor</name>
    <message>
        <source>Text of the model</source>
        <translation>Текст модели</translation>
    </message>
    <message>
        <source>Breakpoints, line numbers and block counts</source>
        <translation>Точки останова, номера строк и счётчики блоков</translation>
    </message>
    <message>
        <source>Help on %1</source>
        <translation>Справка по %1</translation>
    </message>
</context>
<context>
    <name>gpss::ui::ModelPage</name>
    <message>
        <source>The run uses these values in place of the text&apos;s, and changes no file.</source>
        <translation>Эти значения действуют вместо записанных в тексте; файлы не изменяются.</translation>
    </message>
    <message>
        <source>End the Replication</source>
        <translation>Закончить этот прогон</translation>
    </message>
    <message>
        <source>The run is paused at time %1</source>
        <translation>Прогон приостановлен в момент %1</translation>
    </message>
    <message>
        <source>The breakpoint with the condition %1 does not work: %2</source>
        <translation>Точка останова с условием %1 не работает: %2</translation>
    </message>
</context>
<context>
    <name>gpss::ui::ModelTabs</name>
    <message>
        <source>Open models</source>
        <translation>Открытые модели</translation>
    </message>
    <message>
        <source>%1 cannot be opened.</source>
        <translation>Не удаётся открыть %1.</translation>
    </message>
    <message>
        <source>Untitled %1</source>
        <translation>Без имени %1</translation>
    </message>
    <message>
        <source>%1 (replication)</source>
        <translation>%1 (прогон из эксперимента)</translation>
    </message>
</context>
<context>
    <name>gpss::ui::NetworkPanel</name>
    <message>
        <source>Slower</source>
        <translation>Медленнее</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Быстрее</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Увеличить</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Уменьшить</translation>
    </message>
    <message>
        <source>Fit the Whole Network</source>
        <translation>Показать всю Q-схему</translation>
    </message>
    <message>
        <source>Copy Network as Image</source>
        <translation>Копировать Q-схему как рисунок</translation>
    </message>
    <message>
        <source>Export Network…</source>
        <translation>Экспортировать Q-схему…</translation>
    </message>
    <message>
        <source>Network tools</source>
        <translation>Инструменты Q-схемы</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Q-схема</translation>
    </message>
    <message>
        <source>Speed of the animation</source>
        <translation>Скорость анимации</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Анимация</translation>
    </message>
    <message>
        <source>Watch the model run in its own time</source>
        <translation>Показать работу модели в модельном времени</translation>
    </message>
    <message>
        <source>The model has errors. The network will be updated once you fix them.</source>
        <translation>В модели есть ошибки. Q-схема обновится, когда вы их исправите.</translation>
    </message>
    <message>
        <source>Time %1</source>
        <translation>Время %1</translation>
    </message>
    <message>
        <source>The loads are worked out from the text.</source>
        <translation>Загрузка рассчитана по тексту модели.</translation>
    </message>
    <message>
        <source>Export Network</source>
        <translation>Экспорт Q-схемы</translation>
    </message>
    <message>
        <source>network</source>
        <translation>Q-схема</translation>
    </message>
    <message>
        <source>SVG image (*.svg)</source>
        <translation>Изображение SVG (*.svg)</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>Изображение PNG (*.png)</translation>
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
        <translation>Источники, очереди и каналы модели появляются здесь по мере ввода.</translation>
    </message>
    <message>
        <source>source %1</source>
        <translation>источник %1</translation>
    </message>
    <message>
        <source>priority %1</source>
        <translation>приоритет %1</translation>
    </message>
</context>
<context>
    <name>gpss::ui::NodeTree</name>
    <message>
        <source>changed</source>
        <translation>изменилось</translation>
    </message>
    <message>
        <source>&amp;Who Changed This?</source>
        <translation>&amp;Кто это изменил?</translation>
    </message>
</context>
<context>
    <name>gpss::ui::NoticeBar</name>
    <message>
        <source>Hide this notice</source>
        <translation>Скрыть это сообщение</translation>
    </message>
</context>
<context>
    <name>gpss::ui::OtherFactors</name>
    <message>
        <source>as at the best point</source>
        <translation>как в лучшей точке</translation>
    </message>
    <message>
        <source>as at the marked point</source>
        <translation>как в отмеченной точке</translation>
    </message>
    <message>
        <source>a line for each value</source>
        <translation>линия для каждого значения</translation>
    </message>
    <message>
        <source>a chart for each value</source>
        <translation>график для каждого значения</translation>
    </message>
</context>
<context>
    <name>gpss::ui::OverlayBar</name>
    <message>
        <source>Other Runs</source>
        <translation>Другие прогоны</translation>
    </message>
    <message>
        <source>Draw the figures of earlier runs on this chart</source>
        <translation>Показать на этом графике результаты прежних прогонов</translation>
    </message>
    <message>
        <source>Other Plots</source>
        <translation>Другие выражения</translation>
    </message>
    <message>
        <source>Draw other expressions of the list on this chart</source>
        <translation>Показать на этом графике другие выражения из списка</translation>
    </message>
    <message>
        <source>Against:</source>
        <translation>По горизонтали:</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>Горизонтальная ось</translation>
    </message>
    <message>
        <source>Model time</source>
        <translation>Модельное время</translation>
    </message>
    <message>
        <source>No other run has this chart. Change the model and run it again.</source>
        <translation>У других прогонов такого графика нет. Измените модель и запустите её снова.</translation>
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
        <translation>Команды</translation>
    </message>
    <message>
        <source>System numerical attributes</source>
        <translation>Стандартные числовые атрибуты</translation>
    </message>
    <message>
        <source>Procedures</source>
        <translation>Процедуры</translation>
    </message>
    <message>
        <source>%1 reference</source>
        <translation>Справочник %1</translation>
    </message>
    <message>
        <source>In the editor, F1 opens the page for the word at the cursor.</source>
        <translation>В редакторе F1 открывает страницу для слова под курсором.</translation>
    </message>
    <message>
        <source>system numerical attribute</source>
        <translation>стандартный числовой атрибут</translation>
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
        <translation>Пример</translation>
    </message>
    <message>
        <source>After the run: %1.</source>
        <translation>После прогона: %1.</translation>
    </message>
    <message>
        <source>Open this example</source>
        <translation>Открыть этот пример</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Содержание</translation>
    </message>
    <message>
        <source>See also:</source>
        <translation>См. также:</translation>
    </message>
    <message>
        <source>Not in %1, the dialect in force. It belongs to %2.</source>
        <translation>Нет в %1, действующем диалекте. Относится к %2.</translation>
    </message>
    <message>
        <source>(optional)</source>
        <translation>(необязательный)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
</context>
<context>
    <name>gpss::ui::PageLayout</name>
    <message>
        <source>Lower panes</source>
        <translation>Нижние панели</translation>
    </message>
    <message>
        <source>Phase Table</source>
        <translation>Таблица фаз</translation>
    </message>
    <message>
        <source>Entities</source>
        <translation>Объекты</translation>
    </message>
    <message>
        <source>Transaction</source>
        <translation>Транзакт</translation>
    </message>
    <message>
        <source>Watch and Break</source>
        <translation>Слежение</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Графики</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Отчёт</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Эксперимент</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Проблемы</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>Консоль</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Выводы</translation>
    </message>
    <message>
        <source>Time Chart</source>
        <translation>Временная диаграмма</translation>
    </message>
    <message>
        <source>Block Diagram</source>
        <translation>Блок-схема</translation>
    </message>
    <message>
        <source>Events Chains</source>
        <translation>Списки событий</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Результаты</translation>
    </message>
    <message>
        <source>Press F10 to see the transactions on the current and the future events chain.</source>
        <translation>Нажмите F10, чтобы увидеть транзакты в списках текущих и будущих событий.</translation>
    </message>
    <message>
        <source>Each press of F10 adds one phase to this table.</source>
        <translation>Каждое нажатие F10 добавляет в эту таблицу одну фазу.</translation>
    </message>
    <message>
        <source>The model has not run yet. Press F5 to run it, or F10 to step through it.</source>
        <translation>Модель ещё не запускалась. Нажмите F5, чтобы запустить её, или F10, чтобы пройти по шагам.</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>Занятость</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Q-схема</translation>
    </message>
    <message>
        <source>Pictures of the model</source>
        <translation>Изображения модели</translation>
    </message>
</context>
<context>
    <name>gpss::ui::PhaseTablePanel</name>
    <message>
        <source>Phase table</source>
        <translation>Таблица фаз</translation>
    </message>
    <message>
        <source>Enter goes back to the chosen row.</source>
        <translation>Enter возвращает к выбранной строке.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Copy the table, to paste it into a document</source>
        <translation>Скопировать таблицу, чтобы вставить её в документ</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>Export the phase table</source>
        <translation>Экспорт таблицы фаз</translation>
    </message>
    <message>
        <source>Save the table as XLSX, CSV, Markdown, HTML or PDF</source>
        <translation>Сохранить таблицу в формате XLSX, CSV, Markdown, HTML или PDF</translation>
    </message>
    <message>
        <source>The file&apos;s name must end in .xlsx, .csv, .md, .html or .pdf.</source>
        <translation>Имя файла должно оканчиваться на .xlsx, .csv, .md, .html или .pdf.</translation>
    </message>
</context>
<context>
    <name>gpss::ui::PhaseTableView</name>
    <message>
        <source>The table is filled in when the run pauses.</source>
        <translation>Таблица заполнится, когда прогон остановится.</translation>
    </message>
    <message>
        <source>Each phase adds a row with the chains. F10 takes the next phase.</source>
        <translation>Каждая фаза добавляет строку со списками. F10 выполняет следующую фазу.</translation>
    </message>
</context>
<context>
    <name>gpss::ui::PlayControl</name>
    <message>
        <source>Animate</source>
        <translation>Анимация</translation>
    </message>
    <message>
        <source>Take step after step, until you press it again</source>
        <translation>Делать шаг за шагом до повторного нажатия</translation>
    </message>
    <message>
        <source>by phase</source>
        <translation>по фазам</translation>
    </message>
    <message>
        <source>by move</source>
        <translation>по ходам</translation>
    </message>
    <message>
        <source>by block</source>
        <translation>по блокам</translation>
    </message>
    <message>
        <source>Size of the animated steps</source>
        <translation>Величина шага анимации</translation>
    </message>
    <message>
        <source>Speed of the animation</source>
        <translation>Скорость анимации</translation>
    </message>
    <message>
        <source>Steps a second: %1</source>
        <translation>Шагов в секунду: %1</translation>
    </message>
</context>
<context>
    <name>gpss::ui::PredictPanel</name>
    <message>
        <source>Type the clock as a number.</source>
        <translation>Введите время числом.</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Верно.</translation>
    </message>
    <message>
        <source>Wrong.</source>
        <translation>Неверно.</translation>
    </message>
    <message>
        <source>Mistakes: %1.</source>
        <translation>Ошибок: %1.</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Прогноз</translation>
    </message>
    <message>
        <source>Right: %1 of %2</source>
        <translation>Верно: %1 из %2</translation>
    </message>
    <message>
        <source>The run is over.</source>
        <translation>Прогон закончен.</translation>
    </message>
    <message>
        <source>Before each phase, say what the clock will be and where each transaction will be. The interpreter then shows whether you were right.</source>
        <translation>Перед каждой фазой укажите, что покажет таймер и где окажется каждый транзакт. Затем интерпретатор покажет, правы ли вы.</translation>
    </message>
    <message>
        <source>Begin again</source>
        <translation>Начать заново</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Начать</translation>
    </message>
    <message>
        <source>Clock (now %1)</source>
        <translation>Время (сейчас %1)</translation>
    </message>
    <message>
        <source>The clock after the phase</source>
        <translation>Время после фазы</translation>
    </message>
    <message>
        <source>On the CEC</source>
        <translation>В СТС</translation>
    </message>
    <message>
        <source>On the FEC</source>
        <translation>В СБС</translation>
    </message>
    <message>
        <source>Destroyed</source>
        <translation>Уничтожен</translation>
    </message>
    <message>
        <source>Transaction %1</source>
        <translation>Транзакт %1</translation>
    </message>
    <message>
        <source>In no block yet</source>
        <translation>Ещё не в блоке</translation>
    </message>
    <message>
        <source>The chain of transaction %1 after the phase</source>
        <translation>Список транзакта %1 после фазы</translation>
    </message>
    <message>
        <source>The block of transaction %1 after the phase</source>
        <translation>Блок транзакта %1 после фазы</translation>
    </message>
    <message>
        <source>Next phase</source>
        <translation>Следующая фаза</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Проверить</translation>
    </message>
    <message>
        <source>How will things stand after the clock update?</source>
        <translation>Что будет после коррекции таймера?</translation>
    </message>
    <message>
        <source>How will things stand after the scan?</source>
        <translation>Что будет после фазы просмотра?</translation>
    </message>
    <message>
        <source>All your answers are right.</source>
        <translation>Всё верно.</translation>
    </message>
    <message>
        <source>Type the time as a number, or leave it empty if chance decides it.</source>
        <translation>Введите время числом или оставьте поле пустым, если его решает случай.</translation>
    </message>
    <message>
        <source>On a delay chain</source>
        <translation>В списке задержки</translation>
    </message>
    <message>
        <source>On a pending chain</source>
        <translation>В отложенных прерываниях</translation>
    </message>
    <message>
        <source>On an interrupt chain</source>
        <translation>В списке прерываний</translation>
    </message>
    <message>
        <source>On a retry chain</source>
        <translation>В повторных попытках</translation>
    </message>
    <message>
        <source>On a match chain</source>
        <translation>В списке синхронизации</translation>
    </message>
    <message>
        <source>On a user chain</source>
        <translation>В списке пользователя</translation>
    </message>
    <message>
        <source>until</source>
        <translation>до</translation>
    </message>
    <message>
        <source>The move time of transaction %1 after the phase</source>
        <translation>Время движения транзакта %1 после фазы</translation>
    </message>
    <message>
        <source>Leave it empty if chance decides it.</source>
        <translation>Оставьте пустым, если его решает случай.</translation>
    </message>
</context>
<context>
    <name>gpss::ui::PresentationWindow</name>
    <message>
        <source>Presentation</source>
        <translation>Презентация</translation>
    </message>
    <message>
        <source>Text of the page</source>
        <translation>Текст страницы</translation>
    </message>
    <message>
        <source>PageDown, PageUp: forwards, backwards</source>
        <translation>PageDown, PageUp: вперёд, назад</translation>
    </message>
    <message>
        <source>1, 2, 3: by a phase, by a move, by a block</source>
        <translation>1, 2, 3: по фазам, по ходам, по блокам</translation>
    </message>
    <message>
        <source>F10, F8, F11: next phase, move, block; with Ctrl, back</source>
        <translation>F10, F8, F11: следующая фаза, ход, блок; с Ctrl — назад</translation>
    </message>
    <message>
        <source>F5: play or pause</source>
        <translation>F5: воспроизведение или пауза</translation>
    </message>
    <message>
        <source>F2: vectors or columns</source>
        <translation>F2: векторы или столбцы</translation>
    </message>
    <message>
        <source>Esc: leave</source>
        <translation>Esc: выход</translation>
    </message>
    <message>
        <source>PageDown: next phase</source>
        <translation>PageDown: следующая фаза</translation>
    </message>
    <message>
        <source>PageDown: next move</source>
        <translation>PageDown: следующий ход</translation>
    </message>
    <message>
        <source>PageDown: next block</source>
        <translation>PageDown: следующий блок</translation>
    </message>
    <message>
        <source>F1: keys</source>
        <translation>F1: клавиши</translation>
    </message>
    <message>
        <source>Termination counter %1</source>
        <translation>Счётчик завершений %1</translation>
    </message>
    <message>
        <source>Home, End: to the beginning, to the end</source>
        <translation>Home, End: в начало, в конец</translation>
    </message>
    <message>
        <source>Tab: the source, the diagram or the network</source>
        <translation>Tab: текст, блок-схема или сеть</translation>
    </message>
    <message>
        <source>F3: the phase table</source>
        <translation>F3: таблица фаз</translation>
    </message>
    <message>
        <source>F4: a chart; again, the next one</source>
        <translation>F4: график; ещё раз — следующий</translation>
    </message>
    <message>
        <source>F6: the report; again, its next section</source>
        <translation>F6: отчёт; ещё раз — следующий раздел</translation>
    </message>
    <message>
        <source>F7: the time axis</source>
        <translation>F7: ось времени</translation>
    </message>
    <message>
        <source>F9: the explanation alone, then the chains, then the page</source>
        <translation>F9: только пояснение, затем списки, затем страница</translation>
    </message>
    <message>
        <source>Up, Down: scroll</source>
        <translation>↑, ↓: прокрутка</translation>
    </message>
    <message>
        <source>+, −, 0: larger, smaller or usual text</source>
        <translation>+, −, 0: текст крупнее, мельче, обычный</translation>
    </message>
    <message>
        <source>F9: the rest</source>
        <translation>F9: остальное</translation>
    </message>
</context>
<context>
    <name>gpss::ui::PrintedReportView</name>
    <message>
        <source>Report %1 of %2</source>
        <translation>Отчёт %1 из %2</translation>
    </message>
    <message>
        <source>The reports of the file</source>
        <translation>Отчёты в файле</translation>
    </message>
    <message>
        <source>Compare with the Run</source>
        <translation>Сравнить с прогоном</translation>
    </message>
    <message>
        <source>Open the model and run it, then compare.</source>
        <translation>Откройте модель и выполните её, затем сравните.</translation>
    </message>
    <message>
        <source>Run %1 (F5), and the comparison will appear here.</source>
        <translation>Запустите %1 (F5), и здесь появится сравнение.</translation>
    </message>
    <message>
        <source>GPSS World reads this plain text otherwise: see the model&apos;s warnings and notes. To get the same figures there, use File &gt; Save as GPSS World&apos;s File.</source>
        <translation>GPSS World читает этот обычный текст иначе: см. предупреждения и замечания к модели. Чтобы получить там те же результаты, выберите «Файл &gt; Сохранить как файл GPSS World».</translation>
    </message>
</context>
<context>
    <name>gpss::ui::PrintedReports</name>
    <message>
        <source>Compare with GPSS World&apos;s Report</source>
        <translation>Сравнить с отчётом GPSS World</translation>
    </message>
    <message>
        <source>Reports of GPSS World (*.gpr *.txt *.rtf)</source>
        <translation>Отчёты GPSS World (*.gpr *.txt *.rtf)</translation>
    </message>
    <message>
        <source>The text on the clipboard</source>
        <translation>Текст из буфера обмена</translation>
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
        <translation>Строка</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Проблема</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Проблемы</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>останов</translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation>Проблем не найдено.</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Исправить</translation>
    </message>
    <message>
        <source>Fix All %1</source>
        <translation>Исправить все (%1)</translation>
    </message>
</context>
<context>
    <name>gpss::ui::PromptBar</name>
    <message>
        <source>OK</source>
        <translation>ОК</translation>
    </message>
</context>
<context>
    <name>gpss::ui::QuestionBar</name>
    <message>
        <source>Your answer:</source>
        <translation>Ваш ответ:</translation>
    </message>
    <message>
        <source>Type it and press Enter</source>
        <translation>Введите и нажмите Enter</translation>
    </message>
    <message>
        <source>The run gives %1.</source>
        <translation>Прогон даёт %1.</translation>
    </message>
    <message>
        <source>Right: the run gives %1.</source>
        <translation>Верно: прогон даёт %1.</translation>
    </message>
    <message>
        <source>You answered %1, but the run gives %2.</source>
        <translation>Вы ответили %1, но прогон даёт %2.</translation>
    </message>
    <message>
        <source>Type an answer, or press PageDown to see it.</source>
        <translation>Введите ответ или нажмите PageDown, чтобы увидеть его.</translation>
    </message>
    <message>
        <source>The answer is a number, such as 12 or 3.5.</source>
        <translation>Ответ — число, например 12 или 3.5.</translation>
    </message>
</context>
<context>
    <name>gpss::ui::QuestionsPage</name>
    <message>
        <source>Add a factor and press Run. With no factor, the model is replicated as it is.</source>
        <translation>Добавьте фактор и запустите эксперимент. Без факторов модель прогоняется как есть.</translation>
    </message>
    <message>
        <source>The model has nothing to vary yet. In the editor, &quot;Vary this&quot; makes a factor of any constant.</source>
        <translation>В модели пока нечего варьировать. Команда редактора «Варьировать» делает фактором любую константу.</translation>
    </message>
    <message>
        <source>Or choose a question, and then check the values that it fills in.</source>
        <translation>Или выберите вопрос, а затем проверьте подставленные значения.</translation>
    </message>
    <message>
        <source>How do the results depend on a factor?</source>
        <translation>Как результаты зависят от фактора?</translation>
    </message>
    <message>
        <source>Every value is run, and the means are charted.</source>
        <translation>Прогоняется каждое значение, и по средним строится график.</translation>
    </message>
    <message>
        <source>Vary a factor</source>
        <translation>Варьировать фактор</translation>
    </message>
    <message>
        <source>Which values are best?</source>
        <translation>Какие значения лучше всего?</translation>
    </message>
    <message>
        <source>A search spends its runs on the promising points, and confirms the winner.</source>
        <translation>Поиск тратит прогоны на перспективные точки и подтверждает лучшую из них.</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Минимизировать</translation>
    </message>
    <message>
        <source>Minimise %1</source>
        <translation>Минимизировать %1</translation>
    </message>
    <message>
        <source>Maximise</source>
        <translation>Максимизировать</translation>
    </message>
    <message>
        <source>Maximise %1</source>
        <translation>Максимизировать %1</translation>
    </message>
    <message>
        <source>Which factors matter?</source>
        <translation>Какие факторы значимы?</translation>
    </message>
    <message>
        <source>A low and a high value of each factor give the effects, an analysis of variance and a regression equation.</source>
        <translation>По нижнему и верхнему уровням каждого фактора находятся эффекты, дисперсионный анализ и уравнение регрессии.</translation>
    </message>
    <message>
        <source>Find the effects</source>
        <translation>Найти эффекты</translation>
    </message>
</context>
<context>
    <name>gpss::ui::ReportPanel</name>
    <message>
        <source>%1, to time %2</source>
        <translation>%1, до момента %2</translation>
    </message>
    <message>
        <source>Export Report</source>
        <translation>Экспорт отчёта</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>Текст (*.txt)</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>Таблица CSV (*.csv)</translation>
    </message>
    <message>
        <source>HTML page (*.html)</source>
        <translation>Страница HTML (*.html)</translation>
    </message>
    <message>
        <source>JSON data (*.json)</source>
        <translation>Данные JSON (*.json)</translation>
    </message>
    <message>
        <source>Report on view</source>
        <translation>Показанный отчёт</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Сравнить с</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>без сравнения</translation>
    </message>
    <message>
        <source>As Tables</source>
        <translation>Таблицы</translation>
    </message>
    <message>
        <source>As Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>Form of the report</source>
        <translation>Вид отчёта</translation>
    </message>
    <message>
        <source>Copy the Report as Text</source>
        <translation>Копировать отчёт как текст</translation>
    </message>
    <message>
        <source>Export Report…</source>
        <translation>Экспорт отчёта…</translation>
    </message>
    <message>
        <source>Discard This Report</source>
        <translation>Удалить этот отчёт</translation>
    </message>
    <message>
        <source>Each run&apos;s report is kept here. Press F5 to run the model.</source>
        <translation>Здесь хранится отчёт каждого прогона. Нажмите F5, чтобы запустить модель.</translation>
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
        <translation>и ещё %1</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Отчёт</translation>
    </message>
</context>
<context>
    <name>gpss::ui::ReportTables</name>
    <message>
        <source>Rows that differ: %1</source>
        <translation>Различающихся строк: %1</translation>
    </message>
    <message>
        <source>Sections of the report</source>
        <translation>Разделы отчёта</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Вывод</translation>
    </message>
    <message>
        <source>What the model printed.</source>
        <translation>Что напечатала модель.</translation>
    </message>
</context>
<context>
    <name>gpss::ui::ReportTexts</name>
    <message>
        <source>Text of the report</source>
        <translation>Текст отчёта</translation>
    </message>
</context>
<context>
    <name>gpss::ui::ResultsView</name>
    <message>
        <source>Measure</source>
        <translation>Показатель</translation>
    </message>
    <message>
        <source>Std. dev.</source>
        <translation>СКО</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>От</translation>
    </message>
    <message>
        <source>High</source>
        <translation>До</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Начальное число</translation>
    </message>
    <message>
        <source>Abnormal stop</source>
        <translation>Аварийный останов</translation>
    </message>
    <message>
        <source>Second less first</source>
        <translation>Вторая минус первая</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>График</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Тепловая карта</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Таблица</translation>
    </message>
    <message>
        <source>Replications</source>
        <translation>Прогоны</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Сравнение</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>Переходный период</translation>
    </message>
    <message>
        <source>Open in the debugger</source>
        <translation>Открыть в отладчике</translation>
    </message>
    <message>
        <source>Factor along the horizontal axis</source>
        <translation>Фактор по горизонтальной оси</translation>
    </message>
    <message>
        <source>Factor along the vertical axis</source>
        <translation>Фактор по вертикальной оси</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Точка</translation>
    </message>
    <message>
        <source>First point</source>
        <translation>Первая точка</translation>
    </message>
    <message>
        <source>Second point</source>
        <translation>Вторая точка</translation>
    </message>
    <message>
        <source>Results of the experiment</source>
        <translation>Результаты эксперимента</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Эффекты</translation>
    </message>
    <message>
        <source>Getting started</source>
        <translation>С чего начать</translation>
    </message>
</context>
<context>
    <name>gpss::ui::RunLog</name>
    <message>
        <source>Run %1</source>
        <translation>Прогон %1</translation>
    </message>
    <message>
        <source>Figures of an earlier text of the model</source>
        <translation>Результаты прежнего текста модели</translation>
    </message>
    <message>
        <source>Replication of an experiment: %1</source>
        <translation>Прогон из эксперимента: %1</translation>
    </message>
    <message>
        <source>The oldest report (%1) was discarded to save memory.</source>
        <translation>Самый старый отчёт (%1) удалён для экономии памяти.</translation>
    </message>
</context>
<context>
    <name>gpss::ui::RunQuestions</name>
    <message>
        <source>Let the model include files from outside its own folder?</source>
        <translation>Разрешить модели включать файлы, лежащие вне её папки?</translation>
    </message>
    <message>
        <source>&amp;Allow</source>
        <translation>&amp;Разрешить</translation>
    </message>
    <message>
        <source>&amp;Refuse</source>
        <translation>&amp;Запретить</translation>
    </message>
    <message>
        <source>Run to Time</source>
        <translation>Выполнить до момента</translation>
    </message>
    <message>
        <source>Stop when the clock reaches:</source>
        <translation>Остановиться, когда таймер достигнет:</translation>
    </message>
    <message>
        <source>Let the model read or write a file outside its own folder?</source>
        <translation>Разрешить модели прочитать или записать файл вне её папки?</translation>
    </message>
    <message>
        <source>Allow this only if you trust the model.</source>
        <translation>Разрешайте, только если доверяете этой модели.</translation>
    </message>
    <message>
        <source>The model has no START, so the run needs a termination count.</source>
        <translation>В модели нет START, поэтому задайте счётчик завершений.</translation>
    </message>
    <message>
        <source>START continues the run from where it is.</source>
        <translation>START продолжает прогон с текущего места.</translation>
    </message>
    <message>
        <source>Each TERMINATE subtracts its operand A from the count,
and the run ends when the count reaches 0.

Termination count:</source>
        <translation>Каждый TERMINATE вычитает из счётчика свой операнд A,
и прогон заканчивается, когда счётчик доходит до 0.

Счётчик завершений:</translation>
    </message>
    <message>
        <source>The expression to show, such as AC1 or Q$Line:</source>
        <translation>Выражение, например AC1 или Q$Line:</translation>
    </message>
    <message>
        <source>START begins a new run of the present text.</source>
        <translation>START начинает новый прогон текущего текста.</translation>
    </message>
</context>
<context>
    <name>gpss::ui::SectionModel</name>
    <message>
        <source>Only in %1</source>
        <translation>Есть только здесь: %1</translation>
    </message>
    <message>
        <source>The runs differ here</source>
        <translation>Здесь прогоны различаются</translation>
    </message>
    <message>
        <source>From %1 to %2: %3</source>
        <translation>%1 → %2: %3</translation>
    </message>
    <message>
        <source>Show in the Model</source>
        <translation>Показать в модели</translation>
    </message>
</context>
<context>
    <name>gpss::ui::SectionTable</name>
    <message>
        <source>Show in the Model</source>
        <translation>Показать в модели</translation>
    </message>
    <message>
        <source>Sort by This Column</source>
        <translation>Сортировать по этому столбцу</translation>
    </message>
</context>
<context>
    <name>gpss::ui::SentenceBar</name>
    <message>
        <source>What the last step did</source>
        <translation>Что сделал последний шаг</translation>
    </message>
    <message>
        <source>Press F10 to go through the model phase by phase, or F5 to run it. Each step is explained here.</source>
        <translation>Нажмите F10, чтобы пройти модель по фазам, или F5, чтобы запустить её. Здесь объясняется каждый шаг.</translation>
    </message>
    <message>
        <source>Searching the earlier part of the run. Press F5 to cancel.</source>
        <translation>Идёт поиск в пройденной части прогона. Чтобы отменить, нажмите F5.</translation>
    </message>
    <message>
        <source>The model is running. Pause it to see the chains step by step; you can also go back.</source>
        <translation>Идёт прогон. Приостановите его, чтобы смотреть списки по шагам; можно и вернуться назад.</translation>
    </message>
</context>
<context>
    <name>gpss::ui::Session</name>
    <message>
        <source>Lines that came too fast to be shown: %1. The gpss command prints them all.</source>
        <translation>Строк, пришедших слишком быстро для показа: %1. Команда gpss печатает их все.</translation>
    </message>
    <message>
        <source>The run was ended, because the computer has no more memory for it.</source>
        <translation>Прогон прерван: компьютеру не хватило для него памяти.</translation>
    </message>
</context>
<context>
    <name>gpss::ui::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Светлая</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Тёмная</translation>
    </message>
    <message>
        <source>Text files are opened in this encoding, and new ones are saved in it.
Files that are open already keep theirs.</source>
        <translation>В этой кодировке открываются текстовые файлы и сохраняются новые.
Уже открытые файлы остаются в своей.</translation>
    </message>
    <message>
        <source>Editor&apos;s &amp;font:</source>
        <translation>&amp;Шрифт редактора:</translation>
    </message>
    <message>
        <source>Font si&amp;ze:</source>
        <translation>&amp;Размер шрифта:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Язык:</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>&amp;Тема:</translation>
    </message>
    <message>
        <source>Default &amp;encoding:</source>
        <translation>&amp;Кодировка по умолчанию:</translation>
    </message>
</context>
<context>
    <name>gpss::ui::Stage</name>
    <message>
        <source>Text of the model</source>
        <translation>Текст модели</translation>
    </message>
</context>
<context>
    <name>gpss::ui::StartPage</name>
    <message>
        <source>Write a model, run it, and watch the interpreter work.</source>
        <translation>Напишите модель, запустите её и посмотрите, как работает интерпретатор.</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Недавние файлы</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Примеры</translation>
    </message>
    <message>
        <source>Open one. Then press Phase (F10) to take a step, or Run (F5) to get its report.</source>
        <translation>Откройте любой. Затем нажмите «Фаза» (F10), чтобы сделать шаг, или «Пуск» (F5), чтобы получить отчёт.</translation>
    </message>
</context>
<context>
    <name>gpss::ui::StatusBar</name>
    <message>
        <source>Classic GPSS</source>
        <translation>Классический GPSS</translation>
    </message>
    <message>
        <source>Textbook scan</source>
        <translation>Просмотр по учебнику</translation>
    </message>
    <message>
        <source>Delay chains</source>
        <translation>Списки задержки</translation>
    </message>
    <message>
        <source>Reopen with &amp;Encoding</source>
        <translation>Открыть заново в код&amp;ировке</translation>
    </message>
    <message>
        <source>&amp;Dialect</source>
        <translation>&amp;Диалект</translation>
    </message>
    <message>
        <source>Sc&amp;heduler</source>
        <translation>П&amp;ланировщик</translation>
    </message>
    <message>
        <source>The file&apos;s encoding</source>
        <translation>Кодировка файла</translation>
    </message>
    <message>
        <source>The dialect in force</source>
        <translation>Действующий диалект</translation>
    </message>
    <message>
        <source>The scheduler in force</source>
        <translation>Действующий планировщик</translation>
    </message>
    <message>
        <source>As the Model Says</source>
        <translation>Как указано в модели</translation>
    </message>
    <message>
        <source>Textbook scan: the blocked stay on the CEC</source>
        <translation>Просмотр по учебнику: заблокированные остаются в СТС</translation>
    </message>
    <message>
        <source>Delay chains: the blocked wait at their entities, as in GPSS World</source>
        <translation>Списки задержки: заблокированные ждут у своих объектов, как в GPSS World</translation>
    </message>
    <message>
        <source>Line %1, column %2</source>
        <translation>Строка %1, столбец %2</translation>
    </message>
    <message>
        <source>%1 is running</source>
        <translation>%1: идёт прогон</translation>
    </message>
    <message>
        <source>%1 has finished</source>
        <translation>%1: прогон завершён</translation>
    </message>
    <message>
        <source>%1 has stopped with an error</source>
        <translation>%1: остановка из-за ошибки</translation>
    </message>
    <message>
        <source>%1 is paused</source>
        <translation>%1: пауза</translation>
    </message>
    <message>
        <source>%1 has changed: the figures on view are of the earlier text, and the next step begins a new run</source>
        <translation>%1 изменён: показаны результаты прежнего текста, следующий шаг начнёт новый прогон</translation>
    </message>
</context>
<context>
    <name>gpss::ui::StayCanvas</name>
    <message>
        <source>The chart is drawn when the run pauses.</source>
        <translation>Диаграмма появится, когда прогон остановится.</translation>
    </message>
    <message>
        <source>Facilities, storages and queues over time</source>
        <translation>ОКУ, МКУ и очереди во времени</translation>
    </message>
    <message>
        <source>No facility, storage or queue has been used yet.</source>
        <translation>ОКУ, МКУ и очереди ещё не использовались.</translation>
    </message>
</context>
<context>
    <name>gpss::ui::Study</name>
    <message>
        <source>seed %1</source>
        <translation>начальное число %1</translation>
    </message>
</context>
<context>
    <name>gpss::ui::TimeAxis</name>
    <message>
        <source>Time axis</source>
        <translation>Ось времени</translation>
    </message>
    <message>
        <source>The time axis: a dot is a past event, a ring is an event on the FEC, and the triangle is the clock.</source>
        <translation>Ось времени: точка — прошедшее событие, кольцо — событие в СБС, треугольник — таймер.</translation>
    </message>
    <message>
        <source>From event to event. Jumps: %1</source>
        <translation>По событиям. Скачков: %1</translation>
    </message>
    <message>
        <source>By a fixed step of %1. Steps: %2, idle: %3</source>
        <translation>С постоянным шагом %1. Шагов: %2, холостых: %3</translation>
    </message>
    <message>
        <source>Past events: %1. Scheduled events: %2.</source>
        <translation>Прошедшие события: %1. Запланированные события: %2.</translation>
    </message>
</context>
<context>
    <name>gpss::ui::TimeChart</name>
    <message>
        <source>Zoom in</source>
        <translation>Увеличить</translation>
    </message>
    <message>
        <source>Zoom in. The left and right arrow keys move along the time axis.</source>
        <translation>Увеличить. Стрелки влево и вправо двигают ось времени.</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Уменьшить</translation>
    </message>
    <message>
        <source>Copy Chart</source>
        <translation>Копировать график</translation>
    </message>
    <message>
        <source>Export Chart…</source>
        <translation>Экспорт графика…</translation>
    </message>
    <message>
        <source>Chart tools</source>
        <translation>Инструменты графика</translation>
    </message>
    <message>
        <source>Export Chart</source>
        <translation>Экспорт графика</translation>
    </message>
    <message>
        <source>Time Chart</source>
        <translation>Временная диаграмма</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>Изображение PNG (*.png)</translation>
    </message>
    <message>
        <source>SVG image (*.svg)</source>
        <translation>Изображение SVG (*.svg)</translation>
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
        <translation>Таблица CSV (*.csv)</translation>
    </message>
</context>
<context>
    <name>gpss::ui::Timeline</name>
    <message>
        <source>History</source>
        <translation>История</translation>
    </message>
    <message>
        <source>Timeline of the run</source>
        <translation>Шкала прогона</translation>
    </message>
    <message>
        <source>Drag to go to any earlier moment. It counts block entries and commands.</source>
        <translation>Потяните, чтобы вернуться к любому моменту. Считаются входы в блоки и команды.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 из %2</translation>
    </message>
</context>
<context>
    <name>gpss::ui::WarmupPage</name>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Построить</translation>
    </message>
    <message>
        <source>Use the suggestion</source>
        <translation>Принять рекомендацию</translation>
    </message>
    <message>
        <source>Quantity to plot</source>
        <translation>Величина на графике</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Точка</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Идёт расчёт…</translation>
    </message>
    <message>
        <source>A model starts empty, so its early figures are too low. Welch&apos;s plot shows when they settle.</source>
        <translation>Модель начинает работу пустой, поэтому первые значения занижены. График Уэлча показывает, когда они устанавливаются.</translation>
    </message>
</context>
<context>
    <name>gpss::ui::WatchPanel</name>
    <message>
        <source>no value: %1</source>
        <translation>нет значения: %1</translation>
    </message>
    <message>
        <source>Expression to watch</source>
        <translation>Выражение для наблюдения</translation>
    </message>
    <message>
        <source>An expression, such as Q$Line</source>
        <translation>Выражение, например Q$Line</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Watched expressions</source>
        <translation>Наблюдаемые выражения</translation>
    </message>
    <message>
        <source>Expression</source>
        <translation>Выражение</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Значение</translation>
    </message>
    <message>
        <source>Type an expression above and press Enter. Watching never changes the run.</source>
        <translation>Введите выражение выше и нажмите Enter. Наблюдение не влияет на прогон.</translation>
    </message>
    <message>
        <source>Temporaries of %1</source>
        <translation>Переменные процедуры %1</translation>
    </message>
    <message>
        <source>Ampervariables</source>
        <translation>Амперпеременные</translation>
    </message>
</context>
<context>
    <name>gpss::ui::WorksheetDialog</name>
    <message>
        <source>Keep the intervals that ;@draws fixes</source>
        <translation>Оставить интервалы из ;@draws</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>Листы заданий</translation>
    </message>
    <message>
        <source>Sheets, then their keys</source>
        <translation>Задания, затем ответы</translation>
    </message>
    <message>
        <source>Sheets only</source>
        <translation>Только задания</translation>
    </message>
    <message>
        <source>Keys only</source>
        <translation>Только ответы</translation>
    </message>
    <message>
        <source>Chance decides nothing in these phases, so the variants are all alike.</source>
        <translation>В этих фазах ничто не зависит от случая, поэтому все варианты одинаковы.</translation>
    </message>
    <message>
        <source>Preview of the first variant</source>
        <translation>Предпросмотр первого варианта</translation>
    </message>
    <message>
        <source>A variant&apos;s number is its seed: the same number always gives the same sheet</source>
        <translation>Номер варианта — это его начальное число: один и тот же номер всегда даёт один и тот же лист</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Заголовок</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Вариантов</translation>
    </message>
    <message>
        <source>First variant</source>
        <translation>Первый вариант</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Фаз</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Страницы</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Сохранить…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Печать…</translation>
    </message>
    <message>
        <source>Save the worksheets</source>
        <translation>Сохранить листы заданий</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>Документ PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Веб-страница (*.html)</translation>
    </message>
    <message>
        <source>The name of the file must end in .pdf or .html.</source>
        <translation>Имя файла должно оканчиваться на .pdf или .html.</translation>
    </message>
    <message>
        <source>Making the worksheets…</source>
        <translation>Листы заданий создаются…</translation>
    </message>
    <message>
        <source>a blocked transaction</source>
        <translation>заблокированный транзакт</translation>
    </message>
    <message>
        <source>a time tie</source>
        <translation>временной узел</translation>
    </message>
    <message>
        <source>Too few variants have what you ask for. Ask for more phases, or change the model&apos;s times.</source>
        <translation>Слишком мало вариантов содержит то, что вы просите. Увеличьте число фаз или измените времена в модели.</translation>
    </message>
    <message>
        <source>Variants that lack it are skipped</source>
        <translation>Варианты, где этого нет, пропускаются</translation>
    </message>
    <message>
        <source>Variants that lack it are skipped, and random intervals are rounded</source>
        <translation>Варианты, где этого нет, пропускаются, а случайные интервалы округляются</translation>
    </message>
    <message>
        <source>Each variant has</source>
        <translation>В каждом варианте</translation>
    </message>
</context>
<context>
    <name>gpss::ui::Workspace</name>
    <message>
        <source>Reference</source>
        <translation>Справочник</translation>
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
        <translation>Боковые панели</translation>
    </message>
    <message>
        <source>Close the Side Pane (Shift+Esc)</source>
        <translation>Закрыть боковую панель (Shift+Esc)</translation>
    </message>
</context>
<context>
    <name>heavy-load</name>
    <message>
        <source>the load on %1 is %2, so waits will be long and slow to settle
Use a long run, or keep the load at or below 0.95.</source>
        <translation>загрузка %1 равна %2, поэтому ожидание будет долгим, а режим установится нескоро
Сделайте прогон длинным или снизьте загрузку до 0,95.</translation>
    </message>
</context>
<context>
    <name>impossible-condition</name>
    <message>
        <source>The transaction would wait here for ever. A blocked transaction tries again only when an entity changes, and this condition reads no entity.
Test a savevalue in place of a parameter or an EQU name, or give the block an alternate exit.</source>
        <translation>Транзакт ждал бы здесь вечно. Заблокированный транзакт повторяет попытку только при изменении объекта, а это условие не обращается ни к одному объекту.
Проверяйте сохраняемую величину вместо параметра или имени из EQU либо задайте блоку альтернативный выход.</translation>
    </message>
</context>
<context>
    <name>include-limit</name>
    <message>
        <source>INCLUDEs or macros stand more than %1 deep inside one another
Check whether one of them includes itself.</source>
        <translation>глубина вложенности INCLUDE или макросов больше %1
Проверьте, не включает ли один из них сам себя.</translation>
    </message>
    <message>
        <source>INCLUDEs and macros add more than %1 MB of text, which is the limit</source>
        <translation>INCLUDE и макросы добавляют больше %1 МБ текста, а это предел</translation>
    </message>
</context>
<context>
    <name>index-count</name>
    <message>
        <source>%1 cannot have %2 indices.</source>
        <translation>У %1 не может быть такого числа индексов: %2.</translation>
    </message>
</context>
<context>
    <name>integration</name>
    <message>
        <source>A threshold cannot send its transaction to block %1.</source>
        <translation>Порог не может направить транзакт в блок %1.</translation>
    </message>
    <message>
        <source>The integration of %1 cannot keep its accuracy at time %2.
Look for a derivative that grows without bound.</source>
        <translation>Интегрирование %1 не может выдержать точность в момент %2.
Поищите производную, которая неограниченно растёт.</translation>
    </message>
</context>
<context>
    <name>interrupted</name>
    <message>
        <source>The run was interrupted in the middle of a long computation.</source>
        <translation>Прогон прерван посреди долгого вычисления.</translation>
    </message>
</context>
<context>
    <name>journal-too-long</name>
    <message>
        <source>The model has printed more than the limit of %1 MB since the last report.
Use --format text, which prints each line at once.</source>
        <translation>После последнего отчёта модель напечатала больше предела в %1 МБ.
Укажите --format text: в нём каждая строка печатается сразу.</translation>
    </message>
</context>
<context>
    <name>kind</name>
    <message>
        <source>facility</source>
        <translation>одноканальное устройство</translation>
    </message>
    <message>
        <source>storage</source>
        <translation>многоканальное устройство</translation>
    </message>
    <message>
        <source>queue</source>
        <translation>очередь</translation>
    </message>
    <message>
        <source>table</source>
        <translation>таблица</translation>
    </message>
    <message>
        <source>logic switch</source>
        <translation>логический ключ</translation>
    </message>
    <message>
        <source>savevalue</source>
        <translation>сохраняемая величина</translation>
    </message>
    <message>
        <source>matrix</source>
        <translation>матрица</translation>
    </message>
    <message>
        <source>user chain</source>
        <translation>список пользователя</translation>
    </message>
    <message>
        <source>transaction group</source>
        <translation>группа транзактов</translation>
    </message>
    <message>
        <source>numeric group</source>
        <translation>числовая группа</translation>
    </message>
    <message>
        <source>function</source>
        <translation>функция</translation>
    </message>
    <message>
        <source>variable</source>
        <translation>переменная</translation>
    </message>
    <message>
        <source>random stream</source>
        <translation>поток случайных чисел</translation>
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
        <translation>значение</translation>
    </message>
</context>
<context>
    <name>label-assigned</name>
    <message>
        <source>%1 labels a block, so it cannot be given a value.</source>
        <translation>%1 — метка блока, поэтому ей нельзя присвоить значение.</translation>
    </message>
</context>
<context>
    <name>label-reused</name>
    <message>
        <source>%1 labels a block, so it cannot name anything else.
Rename one of the two.</source>
        <translation>%1 — метка блока, поэтому не может обозначать что-то ещё.
Переименуйте одно из двух.</translation>
    </message>
</context>
<context>
    <name>latin-letter</name>
    <message>
        <source>%1 mixes Latin and Cyrillic letters, so it is not the name %2 of line %3
Retype the name in one alphabet.</source>
        <translation>в имени %1 смешаны латинские и кириллические буквы, поэтому это не имя %2 из строки %3
Наберите имя заново буквами одного алфавита.</translation>
    </message>
</context>
<context>
    <name>left-out</name>
    <message>
        <source>%1 is left out of GPSS Workbench
Remove it, or do the same by other means.</source>
        <translation>%1 не поддерживается в GPSS Workbench
Уберите это или сделайте то же другим способом.</translation>
    </message>
</context>
<context>
    <name>lesson-claim</name>
    <message>
        <source>The lesson says that %1 is &quot;%2&quot;, but the run gives &quot;%3&quot;.</source>
        <translation>В уроке сказано, что %1 равно «%2», но прогон даёт «%3».</translation>
    </message>
</context>
<context>
    <name>lesson-directive</name>
    <message>
        <source>A directive must stand on a line of its own.</source>
        <translation>Директива должна занимать отдельную строку.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must come after the heading of a page.</source>
        <translation>«%1» должно стоять после заголовка страницы.</translation>
    </message>
    <message>
        <source>The model directive must come before the step and run directives of its page.</source>
        <translation>На странице модель указывается раньше шагов.</translation>
    </message>
    <message>
        <source>This directive cannot be read.
Write one of these: %1.</source>
        <translation>Не удаётся прочитать директиву.
Допустимы такие: %1.</translation>
    </message>
    <message>
        <source>A page shows one figure.
Move this one to a page of its own.</source>
        <translation>На странице может быть только одна директива show.
Перенесите эту на отдельную страницу.</translation>
    </message>
</context>
<context>
    <name>lesson-encoding</name>
    <message>
        <source>%1 is not in UTF-8. Save it in that encoding.</source>
        <translation>Файл %1 не в кодировке UTF-8. Сохраните его в этой кодировке.</translation>
    </message>
</context>
<context>
    <name>lesson-figure</name>
    <message>
        <source>The run is too long for the time axis to count its steps.
Keep it under 500 clock updates.</source>
        <translation>Прогон слишком длинен, чтобы сосчитать его шаги на оси времени.
В нём должно быть меньше 500 коррекций таймера.</translation>
    </message>
    <message>
        <source>On this page the report has no section &quot;%1&quot;.</source>
        <translation>На этой странице в отчёте нет раздела «%1».</translation>
    </message>
</context>
<context>
    <name>lesson-model</name>
    <message>
        <source>The lesson names no model.
Write &quot;&lt;!-- model FILE.gps --&gt;&quot; before its first page.</source>
        <translation>В уроке не указана модель.
Напишите «&lt;!-- model FILE.gps --&gt;» перед первой страницей.</translation>
    </message>
    <message>
        <source>There is no model &quot;%1&quot; in the lesson&apos;s folder.</source>
        <translation>В папке урока нет модели «%1».</translation>
    </message>
    <message>
        <source>The model %1 has no START.</source>
        <translation>В модели %1 нет START.</translation>
    </message>
</context>
<context>
    <name>lesson-pages</name>
    <message>
        <source>A lesson needs a title, &quot;# Title&quot;, and at least one page, &quot;## Page&quot;.</source>
        <translation>Уроку нужны заголовок («# Заголовок») и хотя бы одна страница («## Страница»).</translation>
    </message>
    <message>
        <source>A lesson has at most %1 pages.</source>
        <translation>В уроке может быть не более %1 страниц.</translation>
    </message>
</context>
<context>
    <name>lesson-picture</name>
    <message>
        <source>This picture cannot be read.
Write it on one line, as ![What it shows](FILE.png)</source>
        <translation>Не удаётся прочитать запись рисунка.
Запишите её в одну строку: ![Что изображено](FILE.png)</translation>
    </message>
    <message>
        <source>There is no picture &quot;%1&quot; in the lesson&apos;s folder.
Copy the picture into that folder, and write the name of its file.</source>
        <translation>В папке урока нет рисунка «%1».
Скопируйте рисунок в эту папку и укажите имя его файла.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a PNG or JPEG picture.
Save it as PNG.</source>
        <translation>«%1» — не рисунок PNG или JPEG.
Сохраните его в формате PNG.</translation>
    </message>
    <message>
        <source>A page has at most %1 pictures.</source>
        <translation>На странице может быть не более %1 рисунков.</translation>
    </message>
</context>
<context>
    <name>lesson-stop</name>
    <message>
        <source>The run stops abnormally on this page. %1
If the page is about that, write &quot;&lt;!-- check STOP = %2 --&gt;&quot;.</source>
        <translation>На этой странице прогон останавливается аварийно. %1
Если страница именно об этом, напишите «&lt;!-- check STOP = %2 --&gt;».</translation>
    </message>
</context>
<context>
    <name>lesson-too-slow</name>
    <message>
        <source>The page &quot;%1&quot; runs its model for more than %2 seconds.
Make the run shorter.</source>
        <translation>На странице «%1» модель работает дольше %2 секунд.
Сократите прогон.</translation>
    </message>
</context>
<context>
    <name>lesson-value</name>
    <message>
        <source>%1 has no value. %2</source>
        <translation>У %1 нет значения. %2</translation>
    </message>
</context>
<context>
    <name>lesson-version</name>
    <message>
        <source>A lesson begins with &quot;&lt;!-- lesson %1 --&gt;&quot;, the version of its format.</source>
        <translation>Урок начинается строкой «&lt;!-- lesson %1 --&gt;» с версией формата.</translation>
    </message>
    <message>
        <source>Pictures, subscripts, &quot;show&quot; and &quot;ask&quot; have no effect in a lesson of version 1.
Begin the lesson with &quot;&lt;!-- lesson 2 --&gt;&quot;.</source>
        <translation>Рисунки, индексы, «show» и «ask» не действуют в уроке версии 1.
Начните урок строкой «&lt;!-- lesson 2 --&gt;».</translation>
    </message>
    <message>
        <source>The lesson is of version %1, and this program reads up to version %2.
Update GPSS Workbench.</source>
        <translation>Урок имеет версию %1, а эта программа читает версии до %2.
Обновите GPSS Workbench.</translation>
    </message>
</context>
<context>
    <name>line-limit</name>
    <message>
        <source>this line has more than %1 characters, which is the limit
Check that this file is a GPSS model.</source>
        <translation>число символов в этой строке больше %1, а это предел
Проверьте, что этот файл — модель GPSS.</translation>
    </message>
</context>
<context>
    <name>list-file</name>
    <message>
        <source>GETLIST cannot read the file &quot;%1&quot;.
Name a file with FILE=.</source>
        <translation>GETLIST не может прочитать файл «%1».
Укажите файл через FILE=.</translation>
    </message>
    <message>
        <source>GETLIST has come to the end of &quot;%1&quot;.
Give it a label with END=.</source>
        <translation>GETLIST дошёл до конца файла «%1».
Укажите метку через END=.</translation>
    </message>
</context>
<context>
    <name>list-function</name>
    <message>
        <source>The argument of list function %1 is %2, but it must be from 1 to %3.</source>
        <translation>Аргумент списковой функции %1 равен %2, а должен быть от 1 до %3.</translation>
    </message>
</context>
<context>
    <name>lone-label</name>
    <message>
        <source>%1 is not a block or a command
A label must stand on the line of its block. A comment starts with ;.</source>
        <translation>%1 — не блок и не команда
Метка должна стоять в одной строке со своим блоком. Комментарий начинается с ;.</translation>
    </message>
    <message>
        <source>a label has no colon, and stands on the line of its block
Write %1 in front of that block, with no colon.</source>
        <translation>метка пишется без двоеточия и в одной строке со своим блоком
Напишите %1 перед этим блоком, без двоеточия.</translation>
    </message>
</context>
<context>
    <name>lone-name</name>
    <message>
        <source>%1 is used only here, and is one letter away from %2
Did you mean %2?</source>
        <translation>имя %1 встречается только здесь и отличается от %2 одной буквой
Возможно, имелось в виду %2?</translation>
    </message>
</context>
<context>
    <name>long-file-name</name>
    <message>
        <source>OPEN has opened nothing: a file&apos;s name may have at most %1 bytes.</source>
        <translation>OPEN ничего не открыл: имя файла может занимать не более %1 байт.</translation>
    </message>
</context>
<context>
    <name>lost-fraction</name>
    <message>
        <source>%1, line %2: %3 loses its fraction, because %4 is an INTEGER.
Declare it with REAL.</source>
        <translation>%1, строка %2: %3 теряет дробную часть, потому что %4 объявлена как INTEGER.
Объявите её как REAL.</translation>
    </message>
</context>
<context>
    <name>manual-refusal</name>
    <message>
        <source>The typed block refuses transaction %1.</source>
        <translation>Введённый блок не принимает транзакт %1.</translation>
    </message>
</context>
<context>
    <name>matrix-index</name>
    <message>
        <source>Index %1 of matrix %2 is %3, but it must be from 1 to %4.</source>
        <translation>Индекс %1 матрицы %2 равен %3, а должен быть от 1 до %4.</translation>
    </message>
    <message>
        <source>Matrix %1 has %2 dimensions, but the number of indices is %3.</source>
        <translation>Размерность матрицы %1 равна %2, а число индексов — %3.</translation>
    </message>
</context>
<context>
    <name>matrix-subscripts</name>
    <message>
        <source>a matrix element needs a row and a column
Write them as in MX$Cost(1,2).</source>
        <translation>элементу матрицы нужны строка и столбец
Например: MX$Cost(1,2).</translation>
    </message>
</context>
<context>
    <name>meaning-kept</name>
    <message>
        <source>The operands of line %1 are written as %2, which is how GPSS World reads a blank after a comma.</source>
        <translation>Операнды строки %1 записаны как %2: так GPSS World читает пробел после запятой.</translation>
    </message>
    <message>
        <source>The line ;@generator world is added, so that the random streams keep GPSS World&apos;s seeds. Related streams bias the results: remove the line to make them independent.</source>
        <translation>Добавлена строка ;@generator world, чтобы потоки случайных чисел сохранили начальные значения GPSS World. Зависимые потоки искажают результаты: удалите эту строку, и они станут независимыми.</translation>
    </message>
    <message>
        <source>The line %1 is added, because plain text would be taken for another dialect.</source>
        <translation>Добавлена строка %1: иначе обычный текст был бы принят за другой диалект.</translation>
    </message>
    <message>
        <source>The line %1 is added, so that the model keeps its dialect here. GPSS World knows only its own.</source>
        <translation>Добавлена строка %1, чтобы здесь модель сохранила свой диалект. GPSS World знает только собственный.</translation>
    </message>
    <message>
        <source>The line %1 is added, so that the random streams stay independent, and GPSS World gives the same figures.</source>
        <translation>Добавлена строка %1, чтобы генераторы случайных чисел остались независимыми и GPSS World дал те же результаты.</translation>
    </message>
    <message>
        <source>Random stream %1 is renumbered as %2, so that it stays independent, and GPSS World gives the same figures.</source>
        <translation>Генератор %1 получил номер %2, чтобы он остался независимым и GPSS World дал те же результаты.</translation>
    </message>
    <message>
        <source>Plain text has no place for the settings that were changed in GPSS World, so a comment records them. They have no effect here in either kind of file.</source>
        <translation>В обычном тексте нет места для настроек, изменённых в GPSS World, поэтому они записаны в комментарий. Здесь они не действуют в файлах обоих видов.</translation>
    </message>
    <message>
        <source>The line ;@data world is added, so that data files are still read as in GPSS World, where 5,25 is 5.</source>
        <translation>Добавлена строка ;@data world, чтобы файлы данных по-прежнему читались как в GPSS World, где 5,25 — это 5.</translation>
    </message>
    <message>
        <source>The line ;@data plain is added, so that 5,25 in a data file is still 5.25 here. GPSS World reads 5, and knows no spreadsheet&apos;s quotes.</source>
        <translation>Добавлена строка ;@data plain, чтобы 5,25 в файле данных здесь по-прежнему означало 5.25. GPSS World прочтёт 5 и не поймёт кавычек электронной таблицы.</translation>
    </message>
    <message>
        <source>The operands of line %1 are written as %2, because in GPSS World a blank after a comma skips an operand.</source>
        <translation>Операнды строки %1 записаны как %2, потому что в GPSS World пробел после запятой пропускает операнд.</translation>
    </message>
</context>
<context>
    <name>misplaced-docommand</name>
    <message>
        <source>DoCommand cannot perform &quot;%1&quot; in the middle of a block or of another command.
Only SHOW, EQU, INITIAL, RMULT and RESET work there. Move this DoCommand to the EXPERIMENT.</source>
        <translation>DoCommand не может выполнить «%1» посреди блока или другой команды.
Там работают только SHOW, EQU, INITIAL, RMULT и RESET. Перенесите этот DoCommand в EXPERIMENT.</translation>
    </message>
    <message>
        <source>DoCommand works only while an EXPERIMENT is under way.
Put the commands in an EXPERIMENT, and start it with CONDUCT.</source>
        <translation>DoCommand работает, только пока выполняется EXPERIMENT.
Поместите команды в EXPERIMENT и запустите его командой CONDUCT.</translation>
    </message>
</context>
<context>
    <name>misread-number</name>
    <message>
        <source>%1, line %2: column %3 holds &quot;%4&quot;, but GPSS World reads %5. It separates values only by blanks, and knows no quotes, empty cells or marks between thousands.
Write plain numbers with blanks between them, or save the model as plain text.</source>
        <translation>%1, строка %2: в столбце %3 стоит «%4», но GPSS World читает %5. Он разделяет значения только пробелами и не знает ни кавычек, ни пустых ячеек, ни разделителей тысяч.
Пишите простые числа через пробел или сохраните модель как обычный текст.</translation>
    </message>
</context>
<context>
    <name>missing-code-page</name>
    <message>
        <source>%1 has text in code page %2, which this system cannot read.
Copy the text out of GPSS World, and paste it here.</source>
        <translation>В %1 есть текст в кодовой странице %2, которую эта система не читает.
Скопируйте текст из GPSS World и вставьте его сюда.</translation>
    </message>
</context>
<context>
    <name>missing-condition</name>
    <message>
        <source>%1 needs a condition before its operands
Write one of: %2.</source>
        <translation>в %1 перед операндами нужно условие
Напишите одно из: %2.</translation>
    </message>
</context>
<context>
    <name>missing-end</name>
    <message>
        <source>this BEGIN has no END
Close it with END; before the next block or command.</source>
        <translation>у этого BEGIN нет END
Закройте его словом END; перед следующим блоком или командой.</translation>
    </message>
</context>
<context>
    <name>missing-label</name>
    <message>
        <source>%1 needs a name
Write the name before the word %1.</source>
        <translation>для %1 нужно имя
Напишите имя перед словом %1.</translation>
    </message>
</context>
<context>
    <name>missing-name</name>
    <message>
        <source>a name was expected here</source>
        <translation>здесь ожидалось имя</translation>
    </message>
</context>
<context>
    <name>missing-operand</name>
    <message>
        <source>%1 needs operand %2
Its operands are: %3.</source>
        <translation>для %1 нужен операнд %2
Операнды: %3.</translation>
    </message>
    <message>
        <source>GENERATE needs a mean interval (A) or a limit (D)</source>
        <translation>для GENERATE нужен средний интервал (A) или предел (D)</translation>
    </message>
    <message>
        <source>TRANSFER needs a destination
To jump always, put a comma first: TRANSFER ,Label.</source>
        <translation>для TRANSFER нужен блок назначения
Для безусловного перехода сначала поставьте запятую: TRANSFER ,Метка.</translation>
    </message>
    <message>
        <source>%1 must be followed by its limit, as in %1,200</source>
        <translation>после %1 должен стоять предел, например %1,200</translation>
    </message>
</context>
<context>
    <name>missing-parameter</name>
    <message>
        <source>No transaction has this parameter yet.</source>
        <translation>Этого параметра пока нет ни у одного транзакта.</translation>
    </message>
    <message>
        <source>Transaction %1 has no parameter %2.
Give it a value with ASSIGN before it is read.</source>
        <translation>У транзакта %1 нет параметра %2.
Задайте его блоком ASSIGN, прежде чем читать.</translation>
    </message>
</context>
<context>
    <name>missing-semicolon</name>
    <message>
        <source>a PLUS statement must end with ;</source>
        <translation>оператор PLUS должен заканчиваться знаком ;</translation>
    </message>
</context>
<context>
    <name>missing-sign</name>
    <message>
        <source>“%1” is missing here</source>
        <translation>здесь не хватает «%1»</translation>
    </message>
</context>
<context>
    <name>missing-value</name>
    <message>
        <source>a value is missing here
Write a number, a name or an attribute.</source>
        <translation>здесь не хватает значения
Напишите число, имя или СЧА.</translation>
    </message>
</context>
<context>
    <name>misspelt-verb</name>
    <message>
        <source>%1 is taken for %2, by its first letters</source>
        <translation>%1 принято за %2 по первым буквам</translation>
    </message>
</context>
<context>
    <name>multiplication-sign</name>
    <message>
        <source>in %1 the sign of multiplication is #, not *
Write #, or add the line ;@dialect classic.</source>
        <translation>в %1 знак умножения — #, а не *
Напишите # или добавьте строку ;@dialect classic.</translation>
    </message>
    <message>
        <source>in %1 the sign of multiplication is *, not #
Write *, or add the line ;@dialect world.</source>
        <translation>в %1 знак умножения — *, а не #
Напишите * или добавьте строку ;@dialect world.</translation>
    </message>
</context>
<context>
    <name>name-is-sna</name>
    <message>
        <source>%1 is not a name but a system numerical attribute (SNA), and its value will be used as a number
If a name is meant, choose another, such as %2.</source>
        <translation>%1 — не имя, а стандартный числовой атрибут (СЧА), и его значение будет взято как номер
Если нужно имя, выберите другое, например %2.</translation>
    </message>
</context>
<context>
    <name>name-without-value</name>
    <message>
        <source>the bare name %1 has no value
Did you mean %2?</source>
        <translation>у самого имени %1 нет значения
Возможно, имелось в виду %2?</translation>
    </message>
    <message>
        <source>the bare name %1 has no value
Give it one with a line “%1 EQU …”.</source>
        <translation>у самого имени %1 нет значения
Задайте его строкой «%1 EQU …».</translation>
    </message>
    <message>
        <source>The name %1 has not been given a value.
Give it one with EQU, or write the attribute that you mean, such as X$%1 or P$%1.</source>
        <translation>Имени %1 не присвоено значение.
Задайте его через EQU или напишите нужный СЧА, например X$%1 или P$%1.</translation>
    </message>
    <message>
        <source>The name %1 has not been given a value.
Parameters and savevalues have no types in this dialect: write %2.</source>
        <translation>Имени %1 не присвоено значение.
В этом диалекте у параметров и сохраняемых величин нет типов: напишите %2.</translation>
    </message>
    <message>
        <source>%1 is an attribute of GPSS/H, but in %2 it is a name with no value
Write %3.</source>
        <translation>%1 — атрибут GPSS/H, а в %2 это имя без значения
Напишите %3.</translation>
    </message>
</context>
<context>
    <name>native-code</name>
    <message>
        <source>%1 calls native code, which a model is never allowed to load
Write the function as a PLUS procedure.</source>
        <translation>%1 вызывает машинный код, загружать который модели запрещено
Напишите эту функцию как процедуру PLUS.</translation>
    </message>
</context>
<context>
    <name>needless-label</name>
    <message>
        <source>%1 takes no label
Remove %2.</source>
        <translation>у %1 не бывает метки
Уберите %2.</translation>
    </message>
</context>
<context>
    <name>needs-indices</name>
    <message>
        <source>%1 is a matrix, so it needs indices.</source>
        <translation>%1 — матрица, поэтому нужны индексы.</translation>
    </message>
</context>
<context>
    <name>needs-specifier</name>
    <message>
        <source>The attribute %1 needs a number or a name after it.</source>
        <translation>После СЧА %1 нужен номер или имя.</translation>
    </message>
</context>
<context>
    <name>negative-modulus</name>
    <message>
        <source>The modulus in %1 @ %2 is negative.</source>
        <translation>Модуль в %1 @ %2 отрицателен.</translation>
    </message>
</context>
<context>
    <name>negative-queue</name>
    <message>
        <source>DEPART takes %1 from queue %2, which holds only %3.
Check that the transaction passed a QUEUE of the same name.</source>
        <translation>DEPART забирает %1 из очереди %2, а в ней только %3.
Проверьте, что транзакт прошёл QUEUE с тем же именем.</translation>
    </message>
</context>
<context>
    <name>negative-time</name>
    <message>
        <source>%1 is %2.</source>
        <translation>Значение %1 равно %2.</translation>
    </message>
    <message>
        <source>The time of %2 is negative: %3.
%1 is in parts per thousand. Divide it by 1000 to get a fraction.</source>
        <translation>Время в %2 отрицательно: %3.
%1 измеряется в тысячных долях. Чтобы получить долю, разделите на 1000.</translation>
    </message>
    <message>
        <source>The time of %2 is negative: %3.
%1 can give a negative number. Keep its deviation under a fifth of its mean, or guard it with ABS.</source>
        <translation>Время в %2 отрицательно: %3.
%1 может дать отрицательное число. Задайте отклонение меньше пятой части среднего или примените ABS.</translation>
    </message>
    <message>
        <source>The time of %2 is negative: %3.
%1 has negative values. Change the function&apos;s points, or add to its value.</source>
        <translation>Время в %2 отрицательно: %3.
У %1 есть отрицательные значения. Измените точки функции или прибавьте к её значению число.</translation>
    </message>
    <message>
        <source>The time of %1 is negative: %2.
Keep the mean in A at least as large as the spread in B.</source>
        <translation>Время в %1 отрицательно: %2.
Среднее в A должно быть не меньше разброса в B.</translation>
    </message>
    <message>
        <source>The time of %1 is negative: %2.
Change the operand so that it cannot fall below 0.</source>
        <translation>Время в %1 отрицательно: %2.
Измените операнд так, чтобы он не мог стать меньше 0.</translation>
    </message>
    <message>
        <source>The spread %1 is larger than the mean %2, so the time could be negative.
Operand B is half the width of the range: for times from 2 to 8, write 5,3.</source>
        <translation>Разброс %1 больше среднего %2, поэтому время может оказаться отрицательным.
Операнд B — половина ширины интервала: для времени от 2 до 8 напишите 5,3.</translation>
    </message>
</context>
<context>
    <name>nested-experiment</name>
    <message>
        <source>An experiment is already under way.
HALT it first.</source>
        <translation>Эксперимент уже идёт.
Сначала остановите его командой HALT.</translation>
    </message>
</context>
<context>
    <name>nesting-limit</name>
    <message>
        <source>more than %1 operations or statements stand inside one another
Split this into smaller parts.</source>
        <translation>глубина вложенности операций или операторов больше %1
Разбейте это на части поменьше.</translation>
    </message>
</context>
<context>
    <name>network</name>
    <message>
        <source>%1 busy</source>
        <translation>%1: занято</translation>
    </message>
    <message>
        <source>%1 free</source>
        <translation>%1: свободно</translation>
    </message>
    <message>
        <source>%1 full</source>
        <translation>%1: нет мест</translation>
    </message>
    <message>
        <source>%1 has room</source>
        <translation>%1: есть место</translation>
    </message>
    <message>
        <source>%1 empty</source>
        <translation>%1: пусто</translation>
    </message>
    <message>
        <source>%1 in use</source>
        <translation>%1: не пусто</translation>
    </message>
    <message>
        <source>%1 on</source>
        <translation>%1 включён</translation>
    </message>
    <message>
        <source>%1 off</source>
        <translation>%1 выключен</translation>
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
        <translation>первый свободный</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>прерванные</translation>
    </message>
    <message>
        <source>full</source>
        <translation>нет мест</translation>
    </message>
    <message>
        <source>resumes</source>
        <translation>дообслуживание</translation>
    </message>
</context>
<context>
    <name>never-ends</name>
    <message>
        <source>the run can never end: no TERMINATE lowers the termination count
Write “TERMINATE 1” where a transaction is to be counted, or add a timer segment.</source>
        <translation>прогон никогда не закончится: ни один блок TERMINATE не уменьшает счётчик завершений
Напишите «TERMINATE 1» там, где транзакт нужно засчитать, или добавьте сегмент таймера.</translation>
    </message>
    <message>
        <source>the run can never end: START waits for a count of %1, but the limits of GENERATE let TERMINATE count only %2
Lower START&apos;s count, or raise GENERATE&apos;s operand D.</source>
        <translation>прогон никогда не закончится: START задаёт счётчик %1, но из-за пределов GENERATE блоки TERMINATE вычтут только %2
Уменьшите счётчик завершений в START или увеличьте операнд D блока GENERATE.</translation>
    </message>
    <message>
        <source>the run can never end: no transaction reaches a TERMINATE that lowers the termination count
Send transactions to a TERMINATE that has operand A.</source>
        <translation>прогон никогда не закончится: ни один транзакт не доходит до блока TERMINATE, уменьшающего счётчик завершений
Направьте транзакты в блок TERMINATE с операндом A.</translation>
    </message>
</context>
<context>
    <name>never-given-back</name>
    <message>
        <source>there is no %2 %1, but there is %2 %3
Spell the two names alike.</source>
        <translation>нет блока %2 %1, но есть %2 %3
Напишите оба имени одинаково.</translation>
    </message>
    <message>
        <source>the facility %1 is seized and never released
Add “%2 %1” where its work ends.</source>
        <translation>ОКУ %1 занимают и никогда не освобождают
Добавьте «%2 %1» там, где кончается обслуживание.</translation>
    </message>
    <message>
        <source>the storage %1 is entered and never left
Add “LEAVE %1” where its work ends.</source>
        <translation>в МКУ %1 входят и никогда из него не выходят
Добавьте «LEAVE %1» там, где кончается обслуживание.</translation>
    </message>
    <message>
        <source>the queue %1 has a QUEUE and no DEPART, so it only grows
Add “DEPART %1” where the wait ends. To count transactions, use SAVEVALUE.</source>
        <translation>у очереди %1 есть QUEUE, но нет DEPART, поэтому она только растёт
Добавьте «DEPART %1» там, где кончается ожидание. Для подсчёта транзактов служит SAVEVALUE.</translation>
    </message>
</context>
<context>
    <name>never-taken</name>
    <message>
        <source>there is no %2 %1 for this %3 to undo
Add “%2 %1” before it, or correct the name.</source>
        <translation>для этого блока %3 нет парного %2 %1
Добавьте перед ним «%2 %1» или исправьте имя.</translation>
    </message>
    <message>
        <source>there is no %2 %1 for this %3 to undo
Did you mean %4?</source>
        <translation>для этого блока %3 нет парного %2 %1
Возможно, имелось в виду %4?</translation>
    </message>
</context>
<context>
    <name>no-active-transaction</name>
    <message>
        <source>A typed block needs a transaction to enter it, but the CEC and the FEC are both empty.</source>
        <translation>Для введённого блока нужен транзакт, который в него войдёт, но и СТС, и СБС пусты.</translation>
    </message>
    <message>
        <source>The expression reads an attribute of a transaction, but no transaction is active.
GENERATE evaluates its operands before the transaction exists. Use a savevalue or an EQU name.</source>
        <translation>Выражение читает атрибут транзакта, но активного транзакта нет.
GENERATE вычисляет операнды до появления транзакта. Используйте сохраняемую величину или имя из EQU.</translation>
    </message>
    <message>
        <source>The expression reads an attribute of a transaction, but no transaction is active.
Copy the attribute to a savevalue with a SAVEVALUE block, and read that savevalue here.</source>
        <translation>Выражение читает атрибут транзакта, но активного транзакта нет.
Запишите атрибут в сохраняемую величину блоком SAVEVALUE и читайте здесь её.</translation>
    </message>
</context>
<context>
    <name>no-folder</name>
    <message>
        <source>Cannot write %1: there is no folder %2.
Create the folder first.</source>
        <translation>Не удалось записать %1: папки %2 нет.
Сначала создайте эту папку.</translation>
    </message>
</context>
<context>
    <name>no-generate</name>
    <message>
        <source>the model has no GENERATE, so nothing can happen in it
Begin each segment with a GENERATE.</source>
        <translation>в модели нет блока GENERATE, поэтому в ней ничего не произойдёт
Начинайте каждый сегмент с GENERATE.</translation>
    </message>
</context>
<context>
    <name>no-report</name>
    <message>
        <source>The run printed no report, so there is nothing to compare.</source>
        <translation>Прогон не выдал отчёта, поэтому сравнивать нечего.</translation>
    </message>
</context>
<context>
    <name>no-start</name>
    <message>
        <source>The model has no START, so nothing was run.
Add START to the model, or give it on the command line: -c &quot;START 1&quot;</source>
        <translation>В модели нет START, поэтому ничего не выполнено.
Добавьте его в модель или задайте здесь: -c &quot;START 1&quot;</translation>
    </message>
    <message>
        <source>nothing has run, because the model has no START
Add START to the model, or give it on the command line: -c &quot;START 1&quot;.</source>
        <translation>ничего не выполнено, потому что в модели нет START
Добавьте его или задайте в командной строке: -c &quot;START 1&quot;.</translation>
    </message>
</context>
<context>
    <name>no-such-block</name>
    <message>
        <source>there is no block %1: the last one is number %2
Put a label on the block that is meant, and use that.</source>
        <translation>блока %1 нет: последний имеет номер %2
Поставьте на нужный блок метку и используйте её.</translation>
    </message>
    <message>
        <source>No block has the label %1.
Put that label before the block to go to.</source>
        <translation>Нет блока с меткой %1.
Поставьте эту метку перед блоком, к которому нужен переход.</translation>
    </message>
    <message>
        <source>There is no block %1: the model has blocks 1 to %2.</source>
        <translation>Блока %1 нет: в модели блоки с 1 по %2.</translation>
    </message>
</context>
<context>
    <name>no-such-file</name>
    <message>
        <source>There is no file %1.</source>
        <translation>Файла %1 нет.</translation>
    </message>
    <message>
        <source>There is no file %1, so nothing is read from it.
Check its name, and put it in the model&apos;s folder.</source>
        <translation>Файла %1 нет, поэтому из него ничего не прочитано.
Проверьте его имя и положите его в папку модели.</translation>
    </message>
</context>
<context>
    <name>no-such-transaction</name>
    <message>
        <source>There is no transaction %1.
Ask QueryXNExist first.</source>
        <translation>Транзакта %1 нет.
Сначала вызовите QueryXNExist.</translation>
    </message>
</context>
<context>
    <name>no-transactions</name>
    <message>
        <source>No transaction is left, and the termination count is still %1.
Check the limits of the GENERATE blocks, and that some TERMINATE has an operand.</source>
        <translation>Транзактов не осталось, а счётчик завершений всё ещё равен %1.
Проверьте ограничители блоков GENERATE и то, что хотя бы у одного TERMINATE есть операнд.</translation>
    </message>
</context>
<context>
    <name>not-a-file</name>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>%1 — папка, а не файл.</translation>
    </message>
    <message>
        <source>%1 is not an ordinary file.</source>
        <translation>%1 — не обычный файл.</translation>
    </message>
</context>
<context>
    <name>not-a-number</name>
    <message>
        <source>%1, line %2: the line is empty, so it counts as 0.
Delete it from the file.</source>
        <translation>%1, строка %2: строка пуста, поэтому считается нулём.
Удалите её из файла.</translation>
    </message>
    <message>
        <source>%1, line %2: there is no number in column %3, so it counts as 0.
Put a number there or, if this is a title row, skip it with SEEK.</source>
        <translation>%1, строка %2: в столбце %3 нет числа, поэтому значение считается нулём.
Впишите туда число или, если это заголовок, пропустите его с помощью SEEK.</translation>
    </message>
    <message>
        <source>%1, line %2: GETLIST needs a number, but finds &quot;%3&quot;.
Put a number there, or read it into an ampervariable declared with CHAR.</source>
        <translation>%1, строка %2: GETLIST ожидает число, а находит «%3».
Впишите туда число или читайте значение в амперпеременную, объявленную как CHAR.</translation>
    </message>
    <message>
        <source>%1, line %2: the model computes with column %3, but neither this line nor those around it have a number there, so it counts as 0.
Take the column that holds the numbers, as Word(P1,2) takes the second.</source>
        <translation>%1, строка %2: модель ведёт вычисления со столбцом %3, но ни в этой строке, ни в соседних там нет числа, поэтому он считается равным 0.
Возьмите столбец с числами: например, Word(P1,2) даёт второй.</translation>
    </message>
</context>
<context>
    <name>not-a-report</name>
    <message>
        <source>%1 holds no standard report of GPSS World.
Choose its .gpr file, or a text with the report&apos;s headings, such as START TIME.</source>
        <translation>%1 не содержит стандартного отчёта GPSS World.
Выберите файл .gpr или текст с заголовками отчёта, такими как START TIME.</translation>
    </message>
    <message>
        <source>%1 is a model of GPSS World, not a report.
Choose the report&apos;s file, whose name ends in .gpr.</source>
        <translation>%1 — модель GPSS World, а не отчёт.
Выберите файл отчёта: его имя оканчивается на .gpr.</translation>
    </message>
</context>
<context>
    <name>not-always-given-back</name>
    <message>
        <source>a transaction can go from here to the %2 of line %3 without passing %4 %1
Add “%4 %1” on that path.</source>
        <translation>транзакт может дойти отсюда до блока %2 в строке %3, минуя %4 %1
Добавьте «%4 %1» на этом пути.</translation>
    </message>
</context>
<context>
    <name>not-always-taken</name>
    <message>
        <source>a transaction can come here from the GENERATE of line %2 without passing %3 %1
Add “%3 %1” on that path, or make the path skip this block.</source>
        <translation>транзакт может прийти сюда из блока GENERATE в строке %2, минуя %3 %1
Добавьте «%3 %1» на этом пути или проведите его в обход этого блока.</translation>
    </message>
</context>
<context>
    <name>not-assignable</name>
    <message>
        <source>A value cannot be stored in this operand.</source>
        <translation>Этому нельзя присвоить значение.</translation>
    </message>
</context>
<context>
    <name>not-gpss-world</name>
    <message>
        <source>GPSS World refuses this number as operand %1 of %2
Write a positive whole number.</source>
        <translation>GPSS World не примет это число как операнд %1 в %2
Запишите целое положительное число.</translation>
    </message>
    <message>
        <source>GPSS World takes only a positive whole number as operand %1 of %2
Write the number itself.</source>
        <translation>в GPSS World операндом %1 в %2 может быть только целое положительное число
Запишите само число.</translation>
    </message>
    <message>
        <source>GPSS World takes only a number or a name as operand %1 of %2</source>
        <translation>в GPSS World операндом %1 в %2 может быть только число или имя</translation>
    </message>
    <message>
        <source>GPSS World takes only a number as operand %1 of %2
Write the number itself.</source>
        <translation>в GPSS World операндом %1 в %2 может быть только число
Запишите само число.</translation>
    </message>
    <message>
        <source>GPSS World takes no name or number as operand %1 of %2
Write an attribute, such as P$Due.</source>
        <translation>в GPSS World операндом %1 в %2 не может быть имя или число
Запишите СЧА, например P$Due.</translation>
    </message>
    <message>
        <source>GPSS World integrates with other steps, so the late digits of its figures will differ</source>
        <translation>GPSS World интегрирует с другими шагами, поэтому последние цифры его результатов будут иными</translation>
    </message>
    <message>
        <source>GPSS World refuses the name %1: it takes only Latin letters, digits and _
Rename it.</source>
        <translation>GPSS World не примет имя %1: допустимы только латинские буквы, цифры и _
Переименуйте его.</translation>
    </message>
    <message>
        <source>GPSS World refuses the name %1: a name must start with a letter
Rename it.</source>
        <translation>GPSS World не примет имя %1: имя должно начинаться с буквы
Переименуйте его.</translation>
    </message>
    <message>
        <source>GPSS World refuses the name %1, which is one of its keywords
Rename it. A name with _ in it is never a keyword.</source>
        <translation>GPSS World не примет имя %1: это его ключевое слово
Переименуйте его. Имя со знаком _ не бывает ключевым словом.</translation>
    </message>
    <message>
        <source>GPSS World refuses the name %1, which is too long
Rename it.</source>
        <translation>GPSS World не примет имя %1: оно слишком длинное
Переименуйте его.</translation>
    </message>
    <message>
        <source>GPSS World takes only numbers as the X values of a function of type %1
Write the numbers themselves.</source>
        <translation>в GPSS World значениями X функции типа %1 могут быть только числа
Запишите сами числа.</translation>
    </message>
    <message>
        <source>GPSS World needs the X value of every point
Number the points, as in 1,5/2,8.</source>
        <translation>GPSS World требует значение X у каждой точки
Пронумеруйте точки, например 1,5/2,8.</translation>
    </message>
    <message>
        <source>in GPSS World Z1 is the free memory, but here it is a constant</source>
        <translation>в GPSS World Z1 — объём свободной памяти, а здесь это константа</translation>
    </message>
    <message>
        <source>GPSS World takes only a name after $
Remove the $.</source>
        <translation>в GPSS World после $ может стоять только имя
Уберите $.</translation>
    </message>
    <message>
        <source>GPSS World takes no parameter in the operands of GENERATE</source>
        <translation>GPSS World не допускает параметров в операндах GENERATE</translation>
    </message>
    <message>
        <source>GPSS World takes only a number, a name or a parameter as an index of MX
Put the value in a parameter first, or write the element as in (Cost[P1+1,2]).</source>
        <translation>в GPSS World индексом MX может быть только число, имя или параметр
Сначала поместите значение в параметр или запишите элемент так: (Cost[P1+1,2]).</translation>
    </message>
    <message>
        <source>GPSS World performs DoCommand only during an EXPERIMENT, and this model has none</source>
        <translation>GPSS World выполняет DoCommand только во время EXPERIMENT, а в этой модели его нет</translation>
    </message>
    <message>
        <source>GPSS World writes a file only at its CLOSE, and this model has none
Add a CLOSE.</source>
        <translation>GPSS World записывает файл только при CLOSE, а в этой модели его нет
Добавьте CLOSE.</translation>
    </message>
    <message>
        <source>GPSS World refuses the character “%1” (%2), which word processors put in
Retype it.</source>
        <translation>GPSS World не примет символ «%1» (%2), который вставляют текстовые процессоры
Наберите его заново.</translation>
    </message>
    <message>
        <source>GPSS World takes %1 for a comment, so its figures will differ</source>
        <translation>GPSS World считает %1 комментарием, поэтому его результаты будут иными</translation>
    </message>
    <message>
        <source>GPSS World takes / only between two points of one line
Remove it.</source>
        <translation>GPSS World допускает / только между двумя точками одной строки
Уберите этот знак.</translation>
    </message>
    <message>
        <source>GPSS World refuses a statement of more than %1 characters
Move a part of it into a VARIABLE.</source>
        <translation>GPSS World не примет оператор длиннее %1 символов
Вынесите его часть в VARIABLE.</translation>
    </message>
    <message>
        <source>GPSS World takes only a whole line number that starts in the first column
Remove the number: it has no effect.</source>
        <translation>GPSS World допускает только целый номер строки, который начинается в первой позиции
Уберите номер: он ни на что не влияет.</translation>
    </message>
    <message>
        <source>GPSS World includes only plain text whose name ends in .txt
Save that file as text, under such a name.</source>
        <translation>GPSS World включает только обычный текст с именем на .txt
Сохраните тот файл как текст под таким именем.</translation>
    </message>
    <message>
        <source>GPSS World allows only %1 levels of INCLUDE</source>
        <translation>GPSS World допускает только %1 уровней INCLUDE</translation>
    </message>
    <message>
        <source>The number of this random stream is computed, or is in an included file. If it is related to another stream, only plain text reseeds it, so GPSS World&apos;s figures will differ.
Add the line ;@generator world, and seed the streams with RMULT.</source>
        <translation>Номер этого генератора вычисляется или стоит во включаемом файле. Если генератор связан с другим, новое начальное число он получает только в обычном тексте, поэтому результаты GPSS World будут иными.
Добавьте строку ;@generator world и задайте начальные числа командой RMULT.</translation>
    </message>
    <message>
        <source>this model is read as %1, so GPSS World would refuse it or give other figures
To write it for GPSS World, add the line ;@dialect world.</source>
        <translation>эта модель читается как %1, поэтому GPSS World не примет её или даст иные результаты
Чтобы писать её для GPSS World, добавьте строку ;@dialect world.</translation>
    </message>
    <message>
        <source>GPSS World would refuse this: %1</source>
        <translation>GPSS World этого не примет: %1</translation>
    </message>
    <message>
        <source>GPSS World reads data files otherwise: 5,25 is 5, and a spreadsheet&apos;s quotes and separators are not understood
To read them in the same way here, write the directive ;@data world.</source>
        <translation>GPSS World читает файлы данных иначе: 5,25 — это 5, а кавычки и разделители электронной таблицы не распознаются
Чтобы и здесь читать их так же, напишите директиву ;@data world.</translation>
    </message>
</context>
<context>
    <name>not-in-queue</name>
    <message>
        <source>Transaction %1 departs from queue %2, which it did not join.</source>
        <translation>Транзакт %1 покидает очередь %2, в которую не вставал.</translation>
    </message>
</context>
<context>
    <name>not-interactive</name>
    <message>
        <source>%1 works only in the model&apos;s own text.</source>
        <translation>%1 действует только в тексте самой модели.</translation>
    </message>
</context>
<context>
    <name>not-positive</name>
    <message>
        <source>Operand %1 of %2 is %3, but it must be at least 1.</source>
        <translation>Операнд %1 в %2 равен %3, а должен быть не меньше 1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a number that is at least 1, not %2.</source>
        <translation>Для «%1» нужно число не меньше 1, а не %2.</translation>
    </message>
</context>
<context>
    <name>not-text</name>
    <message>
        <source>%1 is neither text nor a model saved by GPSS World.
If it is UTF-16 with no byte order mark, use --encoding UTF-16LE.</source>
        <translation>%1 — не текст и не модель, сохранённая в GPSS World.
Если это UTF-16 без метки порядка байтов, укажите --encoding UTF-16LE.</translation>
    </message>
</context>
<context>
    <name>operand</name>
    <message>
        <source>half-range, or a function that multiplies the mean</source>
        <translation>половина размаха или функция, на которую умножается среднее</translation>
    </message>
    <message>
        <source>mean interval</source>
        <translation>средний интервал</translation>
    </message>
    <message>
        <source>time of the first arrival</source>
        <translation>время первого прихода</translation>
    </message>
    <message>
        <source>how many to create</source>
        <translation>сколько создать</translation>
    </message>
    <message>
        <source>priority</source>
        <translation>приоритет</translation>
    </message>
    <message>
        <source>number of parameters</source>
        <translation>число параметров</translation>
    </message>
    <message>
        <source>type or number of parameters</source>
        <translation>тип или число параметров</translation>
    </message>
    <message>
        <source>mean time</source>
        <translation>среднее время</translation>
    </message>
    <message>
        <source>what to subtract from the termination count</source>
        <translation>сколько вычесть из счётчика завершений</translation>
    </message>
    <message>
        <source>go behind the peers</source>
        <translation>встать после транзактов с тем же приоритетом</translation>
    </message>
    <message>
        <source>parameter that receives the clock</source>
        <translation>параметр, в который записывается время</translation>
    </message>
    <message>
        <source>facility</source>
        <translation>одноканальное устройство</translation>
    </message>
    <message>
        <source>storage</source>
        <translation>многоканальное устройство</translation>
    </message>
    <message>
        <source>number of units</source>
        <translation>число единиц</translation>
    </message>
    <message>
        <source>block to which the owner is sent</source>
        <translation>блок, куда направляется владелец</translation>
    </message>
    <message>
        <source>preempt by priority</source>
        <translation>прерывать по приоритету</translation>
    </message>
    <message>
        <source>the owner loses its claim</source>
        <translation>владелец теряет право на ОКУ</translation>
    </message>
    <message>
        <source>what happens to the owner</source>
        <translation>что делать с владельцем</translation>
    </message>
    <message>
        <source>what happens to the preempted</source>
        <translation>что делать с прерванными</translation>
    </message>
    <message>
        <source>block to which the preempted are sent</source>
        <translation>блок, куда направляются прерванные</translation>
    </message>
    <message>
        <source>what happens to those waiting</source>
        <translation>что делать с ожидающими</translation>
    </message>
    <message>
        <source>block to which those waiting are sent</source>
        <translation>блок, куда направляются ожидающие</translation>
    </message>
    <message>
        <source>table</source>
        <translation>таблица</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>вес</translation>
    </message>
    <message>
        <source>type of the cell</source>
        <translation>тип ячейки</translation>
    </message>
    <message>
        <source>function that multiplies the value</source>
        <translation>функция, на которую умножается значение</translation>
    </message>
    <message>
        <source>what to add</source>
        <translation>что прибавить</translation>
    </message>
    <message>
        <source>savevalue</source>
        <translation>сохраняемая величина</translation>
    </message>
    <message>
        <source>matrix</source>
        <translation>матрица</translation>
    </message>
    <message>
        <source>row</source>
        <translation>строка</translation>
    </message>
    <message>
        <source>column</source>
        <translation>столбец</translation>
    </message>
    <message>
        <source>logic switch</source>
        <translation>логический ключ</translation>
    </message>
    <message>
        <source>integrated variable</source>
        <translation>интегрируемая переменная</translation>
    </message>
    <message>
        <source>block to go to if the condition is false</source>
        <translation>блок для перехода, если условие ложно</translation>
    </message>
    <message>
        <source>left value</source>
        <translation>левое значение</translation>
    </message>
    <message>
        <source>right value</source>
        <translation>правое значение</translation>
    </message>
    <message>
        <source>entity to test</source>
        <translation>проверяемый объект</translation>
    </message>
    <message>
        <source>mode, or the probability of going to C</source>
        <translation>режим или вероятность перехода в C</translation>
    </message>
    <message>
        <source>first destination</source>
        <translation>первый блок назначения</translation>
    </message>
    <message>
        <source>second destination</source>
        <translation>второй блок назначения</translation>
    </message>
    <message>
        <source>step between the blocks that ALL tries</source>
        <translation>шаг между блоками, которые перебирает ALL</translation>
    </message>
    <message>
        <source>parameter that counts the passes</source>
        <translation>параметр — счётчик проходов</translation>
    </message>
    <message>
        <source>first block of the loop</source>
        <translation>первый блок цикла</translation>
    </message>
    <message>
        <source>block to perform</source>
        <translation>выполняемый блок</translation>
    </message>
    <message>
        <source>transaction number</source>
        <translation>номер транзакта</translation>
    </message>
    <message>
        <source>class of the attribute to test</source>
        <translation>класс проверяемого СЧА</translation>
    </message>
    <message>
        <source>user chain</source>
        <translation>список пользователя</translation>
    </message>
    <message>
        <source>the most transactions to take</source>
        <translation>сколько транзактов взять, не более</translation>
    </message>
    <message>
        <source>order of the chain</source>
        <translation>порядок в списке</translation>
    </message>
    <message>
        <source>block to go to if the link indicator is off</source>
        <translation>блок для перехода, если индикатор списка выключен</translation>
    </message>
    <message>
        <source>which to take</source>
        <translation>какие транзакты взять</translation>
    </message>
    <message>
        <source>number of relatives</source>
        <translation>число транзактов семейства</translation>
    </message>
    <message>
        <source>number of copies</source>
        <translation>число копий</translation>
    </message>
    <message>
        <source>block to which the copies go</source>
        <translation>блок, куда идут копии</translation>
    </message>
    <message>
        <source>parameter that receives the serial number</source>
        <translation>параметр для порядкового номера</translation>
    </message>
    <message>
        <source>assembly set</source>
        <translation>семейство</translation>
    </message>
    <message>
        <source>conjugate block</source>
        <translation>сопряжённый блок</translation>
    </message>
    <message>
        <source>group</source>
        <translation>группа</translation>
    </message>
    <message>
        <source>number, for a numeric group</source>
        <translation>число, если группа числовая</translation>
    </message>
    <message>
        <source>attribute to test</source>
        <translation>проверяемый атрибут</translation>
    </message>
    <message>
        <source>attribute to change</source>
        <translation>изменяемый атрибут</translation>
    </message>
    <message>
        <source>attribute to fetch</source>
        <translation>считываемый атрибут</translation>
    </message>
    <message>
        <source>data stream</source>
        <translation>поток данных</translation>
    </message>
    <message>
        <source>parameter that receives the error code</source>
        <translation>параметр для кода ошибки</translation>
    </message>
    <message>
        <source>text</source>
        <translation>текст</translation>
    </message>
    <message>
        <source>insert the line, or replace one</source>
        <translation>вставить строку или заменить</translation>
    </message>
    <message>
        <source>line number</source>
        <translation>номер строки</translation>
    </message>
    <message>
        <source>what to print</source>
        <translation>что напечатать</translation>
    </message>
    <message>
        <source>kind of entity that the name is for</source>
        <translation>вид объекта, к которому относится имя</translation>
    </message>
    <message>
        <source>capacity</source>
        <translation>ёмкость</translation>
    </message>
    <message>
        <source>argument</source>
        <translation>аргумент</translation>
    </message>
    <message>
        <source>type and number of points</source>
        <translation>тип и число точек</translation>
    </message>
    <message>
        <source>size of a further dimension</source>
        <translation>размер по следующему измерению</translation>
    </message>
    <message>
        <source>number of rows</source>
        <translation>число строк</translation>
    </message>
    <message>
        <source>number of columns</source>
        <translation>число столбцов</translation>
    </message>
    <message>
        <source>upper limit of the first class</source>
        <translation>верхняя граница первого интервала</translation>
    </message>
    <message>
        <source>width of a class</source>
        <translation>ширина интервала</translation>
    </message>
    <message>
        <source>number of classes</source>
        <translation>число интервалов</translation>
    </message>
    <message>
        <source>value to tabulate</source>
        <translation>табулируемая величина</translation>
    </message>
    <message>
        <source>time over which RT counts the entries</source>
        <translation>время, за которое RT считает входы</translation>
    </message>
    <message>
        <source>threshold</source>
        <translation>порог</translation>
    </message>
    <message>
        <source>block that gets a transaction at the threshold</source>
        <translation>блок, получающий транзакт при достижении порога</translation>
    </message>
    <message>
        <source>derivative</source>
        <translation>производная</translation>
    </message>
    <message>
        <source>savevalue, logic switch or matrix</source>
        <translation>сохраняемая величина, логический ключ или матрица</translation>
    </message>
    <message>
        <source>value</source>
        <translation>значение</translation>
    </message>
    <message>
        <source>kind of entity</source>
        <translation>вид объекта</translation>
    </message>
    <message>
        <source>limit</source>
        <translation>предел</translation>
    </message>
    <message>
        <source>termination count</source>
        <translation>счётчик завершений</translation>
    </message>
    <message>
        <source>print no report</source>
        <translation>не печатать отчёт</translation>
    </message>
    <message>
        <source>counts between interim reports</source>
        <translation>число завершений между промежуточными отчётами</translation>
    </message>
    <message>
        <source>1 adds the chains to the report</source>
        <translation>1 добавляет в отчёт списки событий</translation>
    </message>
    <message>
        <source>what to spare</source>
        <translation>что сохранить</translation>
    </message>
    <message>
        <source>number of block entries</source>
        <translation>число входов в блоки</translation>
    </message>
    <message>
        <source>block</source>
        <translation>блок</translation>
    </message>
    <message>
        <source>not used</source>
        <translation>не используется</translation>
    </message>
    <message>
        <source>report at once</source>
        <translation>выдать отчёт сразу</translation>
    </message>
    <message>
        <source>call of an experiment</source>
        <translation>вызов эксперимента</translation>
    </message>
    <message>
        <source>exit code</source>
        <translation>код выхода</translation>
    </message>
    <message>
        <source>ampervariable</source>
        <translation>амперпеременная</translation>
    </message>
    <message>
        <source>target=value</source>
        <translation>приёмник=значение</translation>
    </message>
    <message>
        <source>FILE=name, END=label and the list to read</source>
        <translation>FILE=имя, END=метка и список для чтения</translation>
    </message>
    <message>
        <source>FILE=name, LINES=count and the list to print</source>
        <translation>FILE=имя, LINES=число и список для печати</translation>
    </message>
    <message>
        <source>condition</source>
        <translation>условие</translation>
    </message>
    <message>
        <source>last value</source>
        <translation>последнее значение</translation>
    </message>
    <message>
        <source>step</source>
        <translation>шаг</translation>
    </message>
    <message>
        <source>label</source>
        <translation>метка</translation>
    </message>
    <message>
        <source>expression</source>
        <translation>выражение</translation>
    </message>
    <message>
        <source>parameter</source>
        <translation>параметр</translation>
    </message>
    <message>
        <source>queue</source>
        <translation>очередь</translation>
    </message>
    <message>
        <source>file name</source>
        <translation>имя файла</translation>
    </message>
    <message>
        <source>destination</source>
        <translation>блок назначения</translation>
    </message>
    <message>
        <source>first entity number</source>
        <translation>номер первого объекта</translation>
    </message>
    <message>
        <source>last entity number</source>
        <translation>номер последнего объекта</translation>
    </message>
    <message>
        <source>value to compare with</source>
        <translation>значение для сравнения</translation>
    </message>
    <message>
        <source>seed of a random stream</source>
        <translation>начальное число случайного потока</translation>
    </message>
    <message>
        <source>parameter that receives the result</source>
        <translation>параметр для результата</translation>
    </message>
    <message>
        <source>parameter that receives the remaining time</source>
        <translation>параметр для оставшегося времени</translation>
    </message>
    <message>
        <source>block to go to on failure</source>
        <translation>блок для перехода при неудаче</translation>
    </message>
    <message>
        <source>switch on or off</source>
        <translation>включить или выключить</translation>
    </message>
</context>
<context>
    <name>operand-as-comment</name>
    <message>
        <source>%1 starts after column %2, so it is read as a comment, and %3 has no operand
Move it to the left. If it is a comment, start it with ;.</source>
        <translation>%1 начинается после колонки %2 и потому читается как комментарий, а %3 остаётся без операнда
Сдвиньте его влево. Если это комментарий, начните его с ;.</translation>
    </message>
    <message>
        <source>in %1 a blank ends the operands, so %2 is read as a comment
Join operands with commas and no blanks. If it is a comment, start it with ;.</source>
        <translation>в %1 пробел завершает операнды, поэтому %2 читается как комментарий
Разделяйте операнды запятыми без пробелов. Если это комментарий, начните его с ;.</translation>
    </message>
    <message>
        <source>in %1 a blank ends the operands, so %2 is read as a comment
Write the expression with no blanks. If it is a comment, start it with ;.</source>
        <translation>в %1 пробел завершает операнды, поэтому %2 читается как комментарий
Пишите выражение без пробелов. Если это комментарий, начните его с ;.</translation>
    </message>
</context>
<context>
    <name>operand-mix</name>
    <message>
        <source>These operands cannot be used together: %1.
F1 on the block lists its forms.</source>
        <translation>Эти операнды нельзя использовать вместе: %1.
F1 на блоке покажет его формы.</translation>
    </message>
</context>
<context>
    <name>other-dialect</name>
    <message>
        <source>%1 belongs to %2, but this model is read as %3
To switch, add the line ;@dialect %4 or use --dialect %4.</source>
        <translation>%1 относится к %2, а эта модель читается как %3
Чтобы переключиться, добавьте строку ;@dialect %4 или укажите --dialect %4.</translation>
    </message>
    <message>
        <source>%1 is a procedure of %2, not of %3.
To switch, put this line at the top: ;@dialect %4</source>
        <translation>%1 — процедура из %2, а не из %3.
Чтобы переключиться, добавьте в начало строку: ;@dialect %4</translation>
    </message>
</context>
<context>
    <name>out-of-memory</name>
    <message>
        <source>The computer has no more memory for the model.
Look for transactions, matrices or strings that pile up.</source>
        <translation>Для модели не хватает памяти компьютера.
Поищите транзакты, матрицы или строки, которые накапливаются.</translation>
    </message>
    <message>
        <source>The matrices and tables have passed the limit of %1 elements in all.</source>
        <translation>Матрицы и таблицы превысили общий предел числа элементов: %1.</translation>
    </message>
    <message>
        <source>A numeric group has passed the limit of %1 members.</source>
        <translation>В числовой группе превышен предел числа членов: %1.</translation>
    </message>
    <message>
        <source>The transactions have passed the limit of %1 parameters in all.
Look for the block where they pile up.</source>
        <translation>Транзакты превысили общий предел числа параметров: %1.
Поищите блок, в котором они скапливаются.</translation>
    </message>
    <message>
        <source>The running procedures have more than %1 temporary values, which is the limit.</source>
        <translation>У выполняемых процедур больше %1 временных значений, а это предел.</translation>
    </message>
    <message>
        <source>The strings have passed the limit of %1 MB in all.</source>
        <translation>Строки превысили общий предел в %1 МБ.</translation>
    </message>
    <message>
        <source>The computer has no more memory for the report.</source>
        <translation>У компьютера не осталось памяти для отчёта.</translation>
    </message>
    <message>
        <source>The files that this run keeps in memory have passed the limit of %1 MB.</source>
        <translation>Файлы, которые этот прогон держит в памяти, превысили предел в %1 МБ.</translation>
    </message>
    <message>
        <source>PUTPIC has passed the limit of %1 lines.
Look for a loop that does not end.</source>
        <translation>PUTPIC превысил предел в %1 строк.
Поищите цикл, который не кончается.</translation>
    </message>
    <message>
        <source>The open files and data streams have passed the limit of %1 MB in all.
Look for a loop that writes without end, or for streams that are never closed.</source>
        <translation>Открытые файлы и потоки данных вместе превысили предел в %1 МБ.
Поищите цикл, который пишет без конца, или потоки, которые не закрываются.</translation>
    </message>
</context>
<context>
    <name>overflow</name>
    <message>
        <source>%1 gives a number that is too large.</source>
        <translation>%1 даёт слишком большое число.</translation>
    </message>
    <message>
        <source>The result of %1 %2 %3 is too large, or is not a real number.</source>
        <translation>Результат %1 %2 %3 слишком велик или не является вещественным числом.</translation>
    </message>
</context>
<context>
    <name>overload</name>
    <message>
        <source>the load on %1 is %2: work arrives at least as fast as it can be done
Any backlog will only grow. For a steady state, keep the load below 1.</source>
        <translation>загрузка %1 равна %2: работа поступает не медленнее, чем выполняется
Возникшая очередь будет только расти. Для установившегося режима загрузка должна быть меньше 1.</translation>
    </message>
</context>
<context>
    <name>parameter-in-generate</name>
    <message>
        <source>GENERATE cannot read a parameter: its transaction does not exist yet.
Use a savevalue or an EQU name.</source>
        <translation>GENERATE не может читать параметр: транзакта ещё нет.
Используйте сохраняемую величину или имя из EQU.</translation>
    </message>
</context>
<context>
    <name>parameter-range</name>
    <message>
        <source>There is no parameter %1: a transaction has only %2 of this type.
Give the number of parameters in operand F of GENERATE.</source>
        <translation>Параметра %1 нет: параметров этого типа у транзакта только %2.
Задайте число параметров в операнде F блока GENERATE.</translation>
    </message>
</context>
<context>
    <name>partial-number</name>
    <message>
        <source>%1, line %2: &quot;%3&quot; is not a plain number, and is read as %4.
Save dates, times, percentages and money as plain numbers.</source>
        <translation>%1, строка %2: «%3» — не обычное число; оно прочитано как %4.
Сохраняйте даты, время, проценты и денежные суммы как обычные числа.</translation>
    </message>
</context>
<context>
    <name>past-last-block</name>
    <message>
        <source>The transaction has run past the last block.
End the model with TERMINATE.</source>
        <translation>Транзакт вышел за последний блок.
Закончите модель блоком TERMINATE.</translation>
    </message>
</context>
<context>
    <name>pc-precedence</name>
    <message>
        <source>GPSS/PC may have applied these operators in another order
Add parentheses to show which comes first.</source>
        <translation>GPSS/PC мог выполнять эти операции в другом порядке
Добавьте скобки, чтобы показать, что выполняется раньше.</translation>
    </message>
</context>
<context>
    <name>read-only-attribute</name>
    <message>
        <source>PLUS cannot assign to an attribute
Return the value, and store it with SAVEVALUE or ASSIGN.</source>
        <translation>в PLUS нельзя присвоить значение СЧА
Верните значение и запишите его блоком SAVEVALUE или ASSIGN.</translation>
    </message>
</context>
<context>
    <name>related-streams</name>
    <message>
        <source>GPSS World&apos;s random streams %1 and %2 are related, which would bias the results, so a new seed is given to %3
For the same random numbers in GPSS World, renumber the streams: %4. For GPSS World&apos;s own figures here, add the line ;@generator world.</source>
        <translation>в GPSS World потоки случайных чисел %1 и %2 зависимы, и это исказило бы результаты, поэтому для %3 задано новое начальное значение
Чтобы получить те же случайные числа в GPSS World, замените номера потоков: %4. Чтобы получить здесь результаты самой GPSS World, добавьте строку ;@generator world.</translation>
    </message>
    <message>
        <source>GPSS World&apos;s random streams %1 and %2 are related, which would bias the results, so a new seed is given to %3
For the same random numbers in GPSS World, put %4 at the top of the model. For GPSS World&apos;s own figures here, add the line ;@generator world.</source>
        <translation>в GPSS World потоки случайных чисел %1 и %2 зависимы, и это исказило бы результаты, поэтому для %3 задано новое начальное значение
Чтобы получить те же случайные числа в GPSS World, поставьте %4 в начало модели. Чтобы получить здесь результаты самой GPSS World, добавьте строку ;@generator world.</translation>
    </message>
    <message>
        <source>GPSS World&apos;s random streams %1 and %2 are related, which would bias the results, so stream %3 goes on from a new seed
For GPSS World&apos;s own figures, add the line ;@generator world.</source>
        <translation>в GPSS World потоки случайных чисел %1 и %2 зависимы, и это исказило бы результаты, поэтому поток %3 продолжается с нового начального значения
Чтобы получить результаты самой GPSS World, добавьте строку ;@generator world.</translation>
    </message>
    <message>
        <source>random streams %1 and %2 are related, because their seeds %3 and %4 are in a small ratio; this biases the results
Give RMULT large seeds that have nothing in common, such as 40961 and 731113.</source>
        <translation>потоки случайных чисел %1 и %2 зависимы: их начальные значения %3 и %4 относятся как небольшие целые числа, и это искажает результаты
Задайте в RMULT большие, не связанные между собой значения, например 40961 и 731113.</translation>
    </message>
    <message>
        <source>GPSS World&apos;s random streams %1 and %2 are related, which biases the results; a file of GPSS World keeps its seeds, so that it still gives its old reports
For unrelated streams, put %3 at the top of the model.</source>
        <translation>в GPSS World потоки случайных чисел %1 и %2 зависимы, и это искажает результаты; в файле GPSS World начальные значения не меняются, чтобы совпадали прежние отчёты
Чтобы потоки стали независимыми, поставьте %3 в начало модели.</translation>
    </message>
</context>
<context>
    <name>release-idle</name>
    <message>
        <source>Transaction %1 releases facility %2, which nobody owns.
Check that it passed a SEIZE or PREEMPT of the same facility.</source>
        <translation>Транзакт %1 освобождает ОКУ %2, которое никем не занято.
Проверьте, прошёл ли он SEIZE или PREEMPT того же ОКУ.</translation>
    </message>
</context>
<context>
    <name>release-not-owner</name>
    <message>
        <source>Transaction %1 releases facility %2, which transaction %3 owns.
Only the owner may release a facility.</source>
        <translation>Транзакт %1 освобождает ОКУ %2, занятое транзактом %3.
Освободить ОКУ может только тот, кто его занимает.</translation>
    </message>
</context>
<context>
    <name>remove-without-exit</name>
    <message>
        <source>RE needs a block to which the removed transactions will go, but %1 names none.
Write a label in operand C, or in H for the waiting transactions of FUNAVAIL.</source>
        <translation>В %1 режим RE снимает транзакты с ОКУ, но не указан блок, в который они перейдут.
Запишите метку в операнде C, а для ожидающих транзактов в FUNAVAIL — в операнде H.</translation>
    </message>
</context>
<context>
    <name>report-cut</name>
    <message>
        <source>This report is cut short: the window keeps %1 rows of a list, %2 classes of all tables, and %3 bytes of a string. The command &quot;gpss run&quot; prints it whole.</source>
        <translation>Этот отчёт сокращён: окно хранит до %1 строк списка, до %2 интервалов всех таблиц и до %3 байт строки. Команда «gpss run» печатает его целиком.</translation>
    </message>
</context>
<context>
    <name>report-file</name>
    <message>
        <source>%1 is a report of GPSS World, not a model.
Open the model&apos;s own file, whose name ends in .gps.</source>
        <translation>%1 — отчёт GPSS World, а не модель.
Откройте файл самой модели: его имя оканчивается на .gps.</translation>
    </message>
</context>
<context>
    <name>report-too-long</name>
    <message>
        <source>%1 has more than the limit of %2 rows of figures.
Cut out the lists of the CEC and the FEC.</source>
        <translation>В %1 строк с числами больше предела (%2).
Вырежьте списки текущих и будущих событий.</translation>
    </message>
</context>
<context>
    <name>reserved-name</name>
    <message>
        <source>%1 is a procedure of the library
Choose another name, such as %1_.</source>
        <translation>%1 — процедура из библиотеки
Выберите другое имя, например %1_.</translation>
    </message>
</context>
<context>
    <name>seizes-own</name>
    <message>
        <source>Transaction %1 asks for facility %2, at which it is preempted.</source>
        <translation>Транзакт %1 запрашивает ОКУ %2, на котором он прерван.</translation>
    </message>
    <message>
        <source>Transaction %1 asks for facility %2, which it already owns.
Give it up first: RELEASE after SEIZE, RETURN after PREEMPT.</source>
        <translation>Транзакт %1 запрашивает ОКУ %2, которое уже занимает.
Сначала освободите его: RELEASE после SEIZE, RETURN после PREEMPT.</translation>
    </message>
</context>
<context>
    <name>settings-ignored</name>
    <message>
        <source>this file&apos;s settings choose the random streams %1, %2, %3 and %4, but here time ties, GENERATE, ADVANCE and TRANSFER use stream 1, so the figures differ from GPSS World&apos;s</source>
        <translation>в настройках этого файла выбраны генераторы %1, %2, %3 и %4, а здесь одновременные события, GENERATE, ADVANCE и TRANSFER используют генератор 1, поэтому результаты отличаются от GPSS World</translation>
    </message>
</context>
<context>
    <name>share-in-thousandths</name>
    <message>
        <source>TRANSFER takes the share %1 for parts per thousand, so only about %1 in 1000 transactions take exit C
Write a fraction: 0.25 for a quarter, or 1.0 for all.</source>
        <translation>TRANSFER считает долю %1 заданной в тысячных, поэтому на выход C идёт лишь около %1 из 1000 транзактов
Напишите дробь: 0.25 для четверти или 1.0 для всех.</translation>
    </message>
</context>
<context>
    <name>share-too-small</name>
    <message>
        <source>TRANSFER keeps three decimals of its share, so %1 acts as 0, and nobody takes exit C.
To keep every decimal, put this line at the top: ;@generator modern</source>
        <translation>TRANSFER сохраняет три десятичных знака вероятности, поэтому %1 действует как 0 и в выход C никто не попадает.
Чтобы сохранить все знаки, поставьте в начале строку: ;@generator modern</translation>
    </message>
</context>
<context>
    <name>short-list</name>
    <message>
        <source>%1, line %2: the file ends in the middle of GETLIST&apos;s list.
Look for a line that lacks a value.</source>
        <translation>%1, строка %2: файл кончается посреди списка GETLIST.
Поищите строку, в которой не хватает значения.</translation>
    </message>
</context>
<context>
    <name>short-picture</name>
    <message>
        <source>the file ends before this picture does
Check the number after LINES=.</source>
        <translation>файл кончается раньше, чем этот шаблон
Проверьте число после LINES=.</translation>
    </message>
</context>
<context>
    <name>show-below-start</name>
    <message>
        <source>SHOW acts at once, so it gives the value before the run, though it stands below START
Type SHOW %1 in the console after the run, or add -c &apos;SHOW %1&apos; to gpss run.</source>
        <translation>SHOW выполняется сразу и выводит значение до прогона, хотя стоит ниже START
Введите SHOW %1 в консоли после прогона или добавьте -c &apos;SHOW %1&apos; к gpss run.</translation>
    </message>
</context>
<context>
    <name>side-effect</name>
    <message>
        <source>This expression would change the simulation, so it cannot be watched.</source>
        <translation>Это выражение изменило бы состояние модели, поэтому наблюдать за ним нельзя.</translation>
    </message>
</context>
<context>
    <name>simulation-file</name>
    <message>
        <source>%1 is a saved simulation of GPSS World (.sim), not a model.
Open the model&apos;s own file, whose name ends in .gps.</source>
        <translation>%1 — сохранённый процесс моделирования GPSS World (.sim), а не модель.
Откройте файл самой модели: его имя оканчивается на .gps.</translation>
    </message>
</context>
<context>
    <name>size-limit</name>
    <message>
        <source>the model has more than %1 numbers, names and operators, which is the limit</source>
        <translation>количество чисел, имён и знаков операций в модели больше %1, а это предел</translation>
    </message>
</context>
<context>
    <name>skipped-command</name>
    <message>
        <source>%1 is skipped, because it has no effect on the run</source>
        <translation>команда %1 пропущена, потому что не влияет на прогон</translation>
    </message>
</context>
<context>
    <name>spread-above-mean</name>
    <message>
        <source>the spread %2 is larger than the mean %1, so a time can come out negative
The operands mean A ± B, not “from A to B”.</source>
        <translation>разброс %2 больше среднего %1, поэтому время может оказаться отрицательным
Операнды означают A ± B, а не «от A до B».</translation>
    </message>
</context>
<context>
    <name>statement-limit</name>
    <message>
        <source>the model has more than %1 statements, which is the limit</source>
        <translation>число операторов в модели больше %1, а это предел</translation>
    </message>
</context>
<context>
    <name>step</name>
    <message>
        <source>Transaction %1 seizes facility %2.</source>
        <translation>Транзакт %1 занимает ОКУ %2.</translation>
    </message>
    <message>
        <source>Transaction %1 releases facility %2.</source>
        <translation>Транзакт %1 освобождает ОКУ %2.</translation>
    </message>
    <message>
        <source>Transaction %1 makes facility %2 available.</source>
        <translation>Транзакт %1 делает ОКУ %2 доступным.</translation>
    </message>
    <message>
        <source>Transaction %1 makes facility %2 unavailable.</source>
        <translation>Транзакт %1 делает ОКУ %2 недоступным.</translation>
    </message>
    <message>
        <source>%2 sends transaction %1 to block %3.</source>
        <translation>%2 направляет транзакт %1 в блок %3.</translation>
    </message>
    <message>
        <source>Transaction %1 is put on the FEC to arrive at %2 (%3 is drawn from %4 ± %5).</source>
        <translation>Транзакт %1 помещён в СБС, его приход в %2 (%3 разыграно из %4 ± %5).</translation>
    </message>
    <message>
        <source>Transaction %1 is put on the FEC to arrive at %2 (%3 is %4 times the function&apos;s %5).</source>
        <translation>Транзакт %1 помещён в СБС, его приход в %2 (%3 — это %4, умноженное на значение функции %5).</translation>
    </message>
    <message>
        <source>Transaction %1 is put on the FEC to arrive at %2 (the draw is %3).</source>
        <translation>Транзакт %1 помещён в СБС, его приход в %2 (выпало %3).</translation>
    </message>
    <message>
        <source>Transaction %1 is put on the FEC to arrive at %2 (%3 is the offset in operand C).</source>
        <translation>Транзакт %1 помещён в СБС, его приход в %2 (%3 — смещение из операнда C).</translation>
    </message>
    <message>
        <source>Transaction %1 is put on the FEC to arrive at %2 (%3 is drawn with RN%4).</source>
        <translation>Транзакт %1 помещён в СБС, его приход в %2 (%3 разыграно по RN%4).</translation>
    </message>
    <message>
        <source>Transaction %1 is put on the FEC to arrive at %2.</source>
        <translation>Транзакт %1 помещён в СБС, его приход в %2.</translation>
    </message>
    <message>
        <source>Transaction %1 goes to the FEC until %2 (%3 is drawn from %4 ± %5).</source>
        <translation>Транзакт %1 уходит в СБС до %2 (%3 разыграно из %4 ± %5).</translation>
    </message>
    <message>
        <source>Transaction %1 goes to the FEC until %2 (%3 is %4 times the function&apos;s %5).</source>
        <translation>Транзакт %1 уходит в СБС до %2 (%3 — это %4, умноженное на значение функции %5).</translation>
    </message>
    <message>
        <source>Transaction %1 goes to the FEC until %2 (the draw is %3).</source>
        <translation>Транзакт %1 уходит в СБС до %2 (выпало %3).</translation>
    </message>
    <message>
        <source>Transaction %1 is no longer preempted, and returns to the FEC until %2 (it had %3 left).</source>
        <translation>Прерывание окончено: транзакт %1 возвращается в СБС до %2 (ему оставалось %3).</translation>
    </message>
    <message>
        <source>Transaction %1 goes to the FEC until %2 (%3 is drawn with RN%4).</source>
        <translation>Транзакт %1 уходит в СБС до %2 (%3 разыграно по RN%4).</translation>
    </message>
    <message>
        <source>Transaction %1 goes to the FEC until %2.</source>
        <translation>Транзакт %1 уходит в СБС до %2.</translation>
    </message>
    <message>
        <source>%2 is handed at once to transaction %1, which was waiting for it and now returns to the CEC.</source>
        <translation>%2 сразу передаётся ожидавшему транзакту %1, и тот возвращается в СТС.</translation>
    </message>
    <message>
        <source>Transaction %1 enters the model.</source>
        <translation>Транзакт %1 входит в модель.</translation>
    </message>
    <message>
        <source>Transaction %1 stops at BUFFER to let the others on the CEC move.</source>
        <translation>Транзакт %1 останавливается в BUFFER, пропуская другие транзакты СТС.</translation>
    </message>
    <message>
        <source>Transaction %1 enters block %2, %3.</source>
        <translation>Транзакт %1 входит в блок %2, %3.</translation>
    </message>
    <message>
        <source>Transaction %1 is to arrive after an interval of 0, that is, at once.</source>
        <translation>Транзакт %1 придёт через интервал 0, то есть сразу.</translation>
    </message>
    <message>
        <source>Transaction %1 is delayed by 0, so it can move on at once.</source>
        <translation>Задержка транзакта %1 равна 0, и он может сразу идти дальше.</translation>
    </message>
    <message>
        <source>Transaction %1 cannot enter %2: %3 is held by transaction %4.</source>
        <translation>Транзакт %1 не может войти в %2: ОКУ %3 занято транзактом %4.</translation>
    </message>
    <message>
        <source>Transaction %1 cannot enter %2: it needs %4 of %3, which has %5 free.</source>
        <translation>Транзакт %1 не может войти в %2: в %3 нужно каналов — %4, а свободно %5.</translation>
    </message>
    <message>
        <source>Transaction %1 cannot enter %2: %3 is unavailable.</source>
        <translation>Транзакт %1 не может войти в %2: устройство %3 недоступно.</translation>
    </message>
    <message>
        <source>Transaction %1 cannot enter %2 while it is preempted.</source>
        <translation>Транзакт %1 не может войти в %2, пока он прерван.</translation>
    </message>
    <message>
        <source>Transaction %1 cannot enter %2: the condition does not hold.</source>
        <translation>Транзакт %1 не может войти в %2: условие не выполнено.</translation>
    </message>
    <message>
        <source>Transaction %1 cannot get past %2: no way out of it is open.</source>
        <translation>Транзакт %1 не может пройти %2: все выходы закрыты.</translation>
    </message>
    <message>
        <source>Transaction %1 leaves the CEC for the delay chain of %2.</source>
        <translation>Транзакт %1 уходит из СТС в список задержки %2.</translation>
    </message>
    <message>
        <source>Transaction %1 leaves the CEC for the pending chain of %2.</source>
        <translation>Транзакт %1 уходит из СТС в список отложенных прерываний %2.</translation>
    </message>
    <message>
        <source>Transaction %1 leaves the CEC for a retry chain, until what it tested changes.</source>
        <translation>Транзакт %1 уходит из СТС в список повторных попыток, пока не изменится то, что он проверял.</translation>
    </message>
    <message>
        <source>Transaction %1 leaves the CEC for user chain %2.</source>
        <translation>Транзакт %1 уходит из СТС в список пользователя %2.</translation>
    </message>
    <message>
        <source>The relatives of transaction %1 have come, so it returns to the CEC.</source>
        <translation>Транзакт %1 дождался транзактов своего семейства и возвращается в СТС.</translation>
    </message>
    <message>
        <source>Transaction %1 returns from its preemption to the CEC.</source>
        <translation>Транзакт %1 возвращается после прерывания в СТС.</translation>
    </message>
    <message>
        <source>Transaction %1 is preempted at %2 by transaction %3, with %4 of its time left.</source>
        <translation>Транзакт %1 прерван на ОКУ %2 транзактом %3; ему оставалось %4.</translation>
    </message>
    <message>
        <source>Transaction %1 is preempted at %2 by transaction %3.</source>
        <translation>Транзакт %1 прерван на ОКУ %2 транзактом %3.</translation>
    </message>
    <message>
        <source>Transaction %1 is assembled into its relative, and is destroyed.</source>
        <translation>Транзакт %1 объединяется с транзактом своего семейства и уничтожается.</translation>
    </message>
    <message>
        <source>Transaction %1 leaves the model.</source>
        <translation>Транзакт %1 покидает модель.</translation>
    </message>
    <message>
        <source>Transaction %1 leaves the model; the termination count is now %2.</source>
        <translation>Транзакт %1 покидает модель; счётчик завершений теперь равен %2.</translation>
    </message>
    <message>
        <source>Input phase: each GENERATE schedules its first transaction.</source>
        <translation>Фаза ввода: каждый блок GENERATE планирует свой первый транзакт.</translation>
    </message>
    <message>
        <source>The scan restarts from the head of the CEC, because %1 may have let another transaction move.</source>
        <translation>Просмотр СТС начинается заново: блок %1 мог открыть путь другому транзакту.</translation>
    </message>
    <message>
        <source>The termination count has run out, so the run ends.</source>
        <translation>Счётчик завершений исчерпан, и прогон заканчивается.</translation>
    </message>
    <message>
        <source>CLEAR removes every transaction and sets the clock to 0.</source>
        <translation>CLEAR удаляет все транзакты и обнуляет таймер.</translation>
    </message>
    <message>
        <source>RESET clears the statistics; the transactions stay where they are.</source>
        <translation>RESET сбрасывает статистику; транзакты остаются на местах.</translation>
    </message>
    <message>
        <source>The command %1 is performed.</source>
        <translation>Выполнена команда %1.</translation>
    </message>
    <message>
        <source>The CEC is empty, so the scan ends.</source>
        <translation>СТС пуст, и просмотр заканчивается.</translation>
    </message>
    <message>
        <source>No transaction left on the CEC can move, so the scan ends.</source>
        <translation>Ни один транзакт в СТС не может двигаться, и просмотр заканчивается.</translation>
    </message>
    <message>
        <source>The clock moves to %1, the earliest time on the FEC.</source>
        <translation>Таймер переводится на %1 — ближайшее время в СБС.</translation>
    </message>
    <message>
        <source>Transaction %1 is due then, and moves to the CEC.</source>
        <translation>На это время назначен транзакт %1, он переходит в СТС.</translation>
    </message>
    <message>
        <source>A time tie: transactions %1 are due together, and move to the CEC.</source>
        <translation>Временной узел: транзакты %1 назначены на одно время и переходят в СТС.</translation>
    </message>
    <message>
        <source>Transaction %1 goes before %2: their priorities are equal, and it was scheduled first.</source>
        <translation>Транзакт %1 идёт раньше транзакта %2: приоритеты равны, а он запланирован первым.</translation>
    </message>
    <message>
        <source>Transaction %1 goes before %2: their priorities are equal, so a random number decided.</source>
        <translation>Транзакт %1 идёт раньше транзакта %2: приоритеты равны, и порядок решило случайное число.</translation>
    </message>
    <message>
        <source>Transaction %1 makes a copy, transaction %2, which joins the CEC.</source>
        <translation>Транзакт %1 создаёт копию — транзакт %2, который попадает в СТС.</translation>
    </message>
    <message>
        <source>Transaction %1 makes copies, transactions %2, which join the CEC.</source>
        <translation>Транзакт %1 создаёт копии — транзакты %2, которые попадают в СТС.</translation>
    </message>
    <message>
        <source>It stays on the CEC.</source>
        <translation>Он остаётся в СТС.</translation>
    </message>
    <message>
        <source>The next statement is on line %1 of an included file.</source>
        <translation>Следующий оператор — в строке %1 включённого файла.</translation>
    </message>
    <message>
        <source>The next statement is on line %1.</source>
        <translation>Следующий оператор — в строке %1.</translation>
    </message>
    <message>
        <source>The next statement is on line %1, in %2.</source>
        <translation>Следующий оператор — в строке %1, в процедуре %2.</translation>
    </message>
    <message>
        <source>The values now: %1.</source>
        <translation>Значения сейчас: %1.</translation>
    </message>
    <message>
        <source>The call came from block %1, for transaction %2.</source>
        <translation>Вызов сделан из блока %1 для транзакта %2.</translation>
    </message>
    <message>
        <source>Transaction %1 passes %2:</source>
        <translation>Транзакт %1 проходит %2:</translation>
    </message>
    <message>
        <source>%2 sends transaction %1 to block %3:</source>
        <translation>%2 направляет транзакт %1 в блок %3:</translation>
    </message>
    <message>
        <source>Transaction %1 enters %2, and will take the first exit that accepts it.</source>
        <translation>Транзакт %1 входит в %2 и пойдёт в первый выход, который его примет.</translation>
    </message>
    <message>
        <source>%2 sends transaction %1 to block %3, which is drawn with RN%4.</source>
        <translation>%2 направляет транзакт %1 в блок %3, разыгранный по RN%4.</translation>
    </message>
    <message>
        <source>%2 draws %4, which is &lt; %5, so transaction %1 goes to block %3.</source>
        <translation>%2: выпало %4, это &lt; %5, и транзакт %1 идёт в блок %3.</translation>
    </message>
    <message>
        <source>%2 draws %4, which is not &lt; %5, so transaction %1 goes to block %3.</source>
        <translation>%2: выпало %4, это не &lt; %5, и транзакт %1 идёт в блок %3.</translation>
    </message>
    <message>
        <source>Transaction %1 takes %3 of storage %2; units in use: %4.</source>
        <translation>Транзакт %1 занимает в МКУ %2 каналов: %3; всего занято: %4.</translation>
    </message>
    <message>
        <source>Transaction %1 returns %3 to storage %2; units in use: %4.</source>
        <translation>Транзакт %1 освобождает в МКУ %2 каналов: %3; всего занято: %4.</translation>
    </message>
    <message>
        <source>Transaction %1 is granted %3 of the %4 units of storage %2; now free: %5.</source>
        <translation>Транзакт %1 получает каналы МКУ %2: %3 из %4; теперь свободно %5.</translation>
    </message>
    <message>
        <source>Transaction %1 gives back %3 of the %4 units of storage %2; now free: %5.</source>
        <translation>Транзакт %1 освобождает каналы МКУ %2: %3 из %4; теперь свободно %5.</translation>
    </message>
    <message>
        <source>Transaction %1 joins queue %2, whose content is now %3.</source>
        <translation>Транзакт %1 встаёт в очередь %2; её длина теперь %3.</translation>
    </message>
    <message>
        <source>Transaction %1 departs from queue %2, which it never joined; the content is now %3.</source>
        <translation>Транзакт %1 выходит из очереди %2, в которую не вставал; её длина теперь %3.</translation>
    </message>
    <message>
        <source>Transaction %1 departs from queue %2 after a wait of %4; the content is now %3.</source>
        <translation>Транзакт %1 выходит из очереди %2, прождав %4; её длина теперь %3.</translation>
    </message>
    <message>
        <source>It was waiting, and now returns to the CEC.</source>
        <translation>Он ждал и теперь возвращается в СТС.</translation>
    </message>
    <message>
        <source>Transaction %1 sets logic switch %2.</source>
        <translation>Транзакт %1 включает логический ключ %2.</translation>
    </message>
    <message>
        <source>Transaction %1 resets logic switch %2.</source>
        <translation>Транзакт %1 выключает логический ключ %2.</translation>
    </message>
    <message>
        <source>The priority of transaction %1 is now %2.</source>
        <translation>Приоритет транзакта %1 теперь равен %2.</translation>
    </message>
    <message>
        <source>%2 leaves %4, so transaction %1 repeats from block %3.</source>
        <translation>После %2 осталось %4, и транзакт %1 повторяет цикл с блока %3.</translation>
    </message>
    <message>
        <source>%2 leaves %4, so transaction %1 goes straight on.</source>
        <translation>После %2 осталось %4, и транзакт %1 идёт дальше.</translation>
    </message>
    <message>
        <source>Transaction %1 enters MATCH, and its relative is waiting in block %2.</source>
        <translation>Транзакт %1 входит в MATCH, а транзакт его семейства уже ждёт в блоке %2.</translation>
    </message>
    <message>
        <source>Transaction %1 enters %2: now %4.</source>
        <translation>Транзакт %1 входит в %2: теперь %4.</translation>
    </message>
    <message>
        <source>Transaction %1 preempts facility %2.</source>
        <translation>Транзакт %1 захватывает ОКУ %2.</translation>
    </message>
    <message>
        <source>Transaction %1 makes storage %2 available.</source>
        <translation>Транзакт %1 делает МКУ %2 доступным.</translation>
    </message>
    <message>
        <source>Transaction %1 makes storage %2 unavailable.</source>
        <translation>Транзакт %1 делает МКУ %2 недоступным.</translation>
    </message>
    <message>
        <source>Transaction %1 finds nobody to take off user chain %2.</source>
        <translation>Транзакту %1 некого вывести из списка пользователя %2.</translation>
    </message>
    <message>
        <source>It goes to block %1.</source>
        <translation>Он идёт в блок %1.</translation>
    </message>
    <message>
        <source>Transaction %1 is put on the FEC to arrive at %2 (%3 is the value of %4).</source>
        <translation>Транзакт %1 помещён в СБС, его приход в %2 (%3 — значение %4).</translation>
    </message>
    <message>
        <source>Transaction %1 goes to the FEC until %2 (%3 is the value of %4).</source>
        <translation>Транзакт %1 уходит в СБС до %2 (%3 — значение %4).</translation>
    </message>
    <message>
        <source>Transaction %1 leaves the CEC to wait in block %2 until a relative reaches block %3.</source>
        <translation>Транзакт %1 уходит из СТС и ждёт в блоке %2, пока транзакт его семейства не придёт в блок %3.</translation>
    </message>
    <message>
        <source>Transaction %1 is the last of the relatives that block %2 gathers.</source>
        <translation>Транзакт %1 — последний из тех, кого собирает блок %2.</translation>
    </message>
    <message>
        <source>Transaction %1 leaves the CEC to wait for its relatives in block %2; still missing: %3.</source>
        <translation>Транзакт %1 уходит из СТС ждать транзакты своего семейства в блоке %2; не хватает ещё %3.</translation>
    </message>
    <message>
        <source>The clock is an integer, so the fraction is dropped.</source>
        <translation>Таймер целочисленный, поэтому дробная часть отброшена.</translation>
    </message>
    <message>
        <source>Transaction %1 cannot enter %2: %3 is held by transaction %4, which has left the model.</source>
        <translation>Транзакт %1 не может войти в %2: ОКУ %3 занято транзактом %4, который уже покинул модель.</translation>
    </message>
    <message>
        <source>Transaction %1 cannot enter %2: %3 is held by transaction %4, and priority %5 is not &gt; %6.</source>
        <translation>Транзакт %1 не может войти в %2: ОКУ %3 занято транзактом %4, а приоритет %5 не &gt; %6.</translation>
    </message>
    <message>
        <source>Transaction %1 cannot enter %2: %3 is preempted already, and transaction %4 holds it.</source>
        <translation>Транзакт %1 не может войти в %2: ОКУ %3 уже прервано и занято транзактом %4.</translation>
    </message>
    <message>
        <source>Transaction %1 cannot enter %2:</source>
        <translation>Транзакт %1 не может войти в %2:</translation>
    </message>
    <message>
        <source>Transaction %1 waits on the interrupt chain of %2.</source>
        <translation>Транзакт %1 ждёт в списке прерываний %2.</translation>
    </message>
    <message>
        <source>What transaction %1 waits for may have changed, so it returns to the CEC and will retry block %3.</source>
        <translation>То, чего ждёт транзакт %1, могло измениться: он возвращается в СТС и повторит попытку войти в блок %3.</translation>
    </message>
    <message>
        <source>Transaction %1 is taken off user chain %2, and returns to the CEC, bound for block %3.</source>
        <translation>Транзакт %1 выведен из списка пользователя %2 в СТС и направлен в блок %3.</translation>
    </message>
    <message>
        <source>Transaction %1 is assembled into its relative, and is destroyed; still missing: %2.</source>
        <translation>Транзакт %1 объединяется с транзактом своего семейства и уничтожается; не хватает ещё %2.</translation>
    </message>
    <message>
        <source>(The step has thousands of events, and some are left out here.)</source>
        <translation>(В этом шаге тысячи событий, и часть из них здесь пропущена.)</translation>
    </message>
    <message>
        <source>Transaction %1 stays on the CEC, and gives way to one of higher priority.</source>
        <translation>Транзакт %1 остаётся в СТС и уступает транзакту с более высоким приоритетом.</translation>
    </message>
    <message>
        <source>%2 sends transaction %1 to the CEC, bound for block %3.</source>
        <translation>%2 переводит транзакт %1 в СТС и направляет в блок %3.</translation>
    </message>
    <message>
        <source>Transaction %1 goes before %2, because its priority is higher: %3 &gt; %4.</source>
        <translation>Транзакт %1 идёт раньше транзакта %2, потому что его приоритет выше: %3 &gt; %4.</translation>
    </message>
    <message>
        <source>What transactions %1 wait for may have changed, so they return to the CEC and will retry.</source>
        <translation>То, чего ждут транзакты %1, могло измениться: они возвращаются в СТС и повторят попытку.</translation>
    </message>
    <message>
        <source>So does transaction %1, for the same reason.</source>
        <translation>По той же причине остаётся и транзакт %1.</translation>
    </message>
    <message>
        <source>So do transactions %1, for the same reason.</source>
        <translation>По той же причине остаются и транзакты %1.</translation>
    </message>
    <message>
        <source>TRANSFER tries its next exit.</source>
        <translation>TRANSFER пробует следующий выход.</translation>
    </message>
</context>
<context>
    <name>stop</name>
    <message>
        <source>The clock is at 0 and both chains are empty. The input phase comes first.</source>
        <translation>На таймере 0, оба списка пусты. Первой идёт фаза ввода.</translation>
    </message>
    <message>
        <source>Paused before a calculation that was taking long. Going on begins it again.</source>
        <translation>Пауза перед затянувшимся вычислением. При продолжении оно начнётся заново.</translation>
    </message>
    <message>
        <source>The model is waiting for a START command.</source>
        <translation>Модель ждёт команды START.</translation>
    </message>
    <message>
        <source>A command has halted the run at %1.</source>
        <translation>Команда остановила прогон в момент %1.</translation>
    </message>
    <message>
        <source>The simulation is over at %1.</source>
        <translation>Моделирование закончено в момент %1.</translation>
    </message>
    <message>
        <source>Abnormal stop at %1.</source>
        <translation>Аварийный останов в момент %1.</translation>
    </message>
    <message>
        <source>Abnormal stop at %1, with transaction %2 at block %3.</source>
        <translation>Аварийный останов в момент %1: транзакт %2, блок %3.</translation>
    </message>
    <message>
        <source>The run stopped at clock %1, with transaction %2 at block %3.</source>
        <translation>Прогон остановлен в момент %1: транзакт %2, блок %3.</translation>
    </message>
    <message>
        <source>The run stopped at clock %1.</source>
        <translation>Прогон остановлен в момент %1.</translation>
    </message>
    <message>
        <source>The search was cancelled.</source>
        <translation>Поиск отменён.</translation>
    </message>
</context>
<context>
    <name>storage-request</name>
    <message>
        <source>ENTER asks for %1 units of storage %2, whose capacity is only %3.
Lower operand B of ENTER, or raise the capacity in STORAGE.</source>
        <translation>ENTER запрашивает у МКУ %2 единиц: %1, а его ёмкость — только %3.
Уменьшите операнд B блока ENTER или увеличьте ёмкость в STORAGE.</translation>
    </message>
</context>
<context>
    <name>storage-return</name>
    <message>
        <source>%1 units are returned to storage %2, but only %3 are in use.
Check that each LEAVE follows an ENTER of the same storage and amount.</source>
        <translation>МКУ %2 возвращают единиц: %1, а занято только %3.
Проверьте, что каждому LEAVE предшествует ENTER с тем же МКУ и количеством.</translation>
    </message>
</context>
<context>
    <name>stray-points</name>
    <message>
        <source>this line starts like the points of a function, but no FUNCTION stands before it</source>
        <translation>строка начинается как точки функции, но перед ней нет FUNCTION</translation>
    </message>
</context>
<context>
    <name>stream-not-open</name>
    <message>
        <source>Data stream %1 is not open, so nothing is read from it or written to it.
Put an OPEN with this stream&apos;s number before this block.</source>
        <translation>Поток данных %1 не открыт, поэтому из него ничего не читается и в него ничего не пишется.
Поставьте перед этим блоком OPEN с номером этого потока.</translation>
    </message>
</context>
<context>
    <name>streams-overlap</name>
    <message>
        <source>Streams %1 and %2 gave the same random numbers, which can bias the results. In GPSS/H, RMULT gives positions in one sequence: these are %3 apart, and stream %1 drew %4 numbers.
Place the streams further apart than that, as in RMULT 10000000,20000000.</source>
        <translation>Потоки %1 и %2 выдали одни и те же случайные числа, что может исказить результаты. В GPSS/H RMULT задаёт позиции в одной последовательности: расстояние между ними — %3, а из потока %1 взято чисел: %4.
Разнесите потоки дальше, например: RMULT 10000000,20000000.</translation>
    </message>
</context>
<context>
    <name>string-too-long</name>
    <message>
        <source>A string would be longer than the limit of %1 bytes.</source>
        <translation>Строка превысила бы предел длины в байтах: %1.</translation>
    </message>
</context>
<context>
    <name>surface-data</name>
    <message>
        <source>RSM_FitSurfaceToData cannot use the values in the matrix %1.
Give each factor two different levels, and make the runs before fitting a surface.</source>
        <translation>RSM_FitSurfaceToData не может использовать значения матрицы %1.
Задайте каждому фактору два разных уровня и выполните прогоны до построения поверхности.</translation>
    </message>
    <message>
        <source>The fifth argument of RSM_FitSurfaceToData is %1.
Write 1 for a maximum, or -1 for a minimum.</source>
        <translation>Пятый аргумент RSM_FitSurfaceToData равен %1.
Напишите 1 для максимума или -1 для минимума.</translation>
    </message>
</context>
<context>
    <name>surface-shape</name>
    <message>
        <source>RSM_FitSurfaceToData needs the matrix %1 to be %2 by %3.
Change its MATRIX statement.</source>
        <translation>Для RSM_FitSurfaceToData матрица %1 должна иметь размер %2 на %3.
Измените её оператор MATRIX.</translation>
    </message>
</context>
<context>
    <name>switched-signs</name>
    <message>
        <source>this is written for GPSS World&apos;s setting “Switch * and #”, which is left out
Write # to multiply, as in (2#P1), and * to address indirectly, as in Q*1.</source>
        <translation>это написано для настройки GPSS World «Switch * and #», которая не поддерживается
Для умножения пишите #, например (2#P1), а для косвенной адресации — *, например Q*1.</translation>
    </message>
</context>
<context>
    <name>table-without-argument</name>
    <message>
        <source>Table %1 has no argument that TABULATE could record.</source>
        <translation>У таблицы %1 нет аргумента, который мог бы записать TABULATE.</translation>
    </message>
</context>
<context>
    <name>threshold-pair</name>
    <message>
        <source>Each threshold of INTEGRATE needs both a value and a block.
Write both operands, or leave both out.</source>
        <translation>Для каждого порога INTEGRATE нужны и значение, и блок.
Укажите оба операнда или опустите оба.</translation>
    </message>
</context>
<context>
    <name>title-row</name>
    <message>
        <source>%1, line %2: &quot;%3&quot; is not a number, so the line is skipped as a title row.
Delete the title from the file.</source>
        <translation>%1, строка %2: «%3» — не число, поэтому строка пропущена как заголовок.
Удалите заголовок из файла.</translation>
    </message>
</context>
<context>
    <name>too-deep</name>
    <message>
        <source>Variables, functions or procedures refer to one another too deeply: the limit is %1 levels.
Look for one that refers to itself.</source>
        <translation>Переменные, функции или процедуры ссылаются друг на друга слишком глубоко: предел вложенности — %1.
Поищите ту, что ссылается на себя.</translation>
    </message>
</context>
<context>
    <name>too-large</name>
    <message>
        <source>%1 is too large to be a count, an index or the number of an entity.</source>
        <translation>%1 слишком велико для количества, индекса или номера объекта.</translation>
    </message>
</context>
<context>
    <name>too-many-entities</name>
    <message>
        <source>The model has passed the limit of %1 entities of the kind %2.</source>
        <translation>Модель превысила предел числа объектов вида %2: %1.</translation>
    </message>
</context>
<context>
    <name>too-many-jobs</name>
    <message>
        <source>A file may hold at most %1 jobs.</source>
        <translation>Заданий в файле может быть не больше %1.</translation>
    </message>
</context>
<context>
    <name>too-many-reports</name>
    <message>
        <source>The window keeps %1 reports of this run, and then only the one before each stop.
The command &quot;gpss run&quot; prints them all.</source>
        <translation>Окно хранит первые отчёты этого прогона (%1), а дальше — только последний перед каждой остановкой.
Команда «gpss run» печатает их все.</translation>
    </message>
    <message>
        <source>%1 holds more than the limit of %2 reports.
Put the ones that you need in a file of their own.</source>
        <translation>В %1 отчётов больше предела (%2).
Поместите нужные в отдельный файл.</translation>
    </message>
</context>
<context>
    <name>too-many-transactions</name>
    <message>
        <source>There would be more than %1 transactions, the limit XAC. %2 of them are in block %3.
The model is probably overloaded: keep the arrival rate at or below 0.95 of the service rate. If it needs so many, put this line at its top: REALLOCATE XAC,%4</source>
        <translation>Транзактов стало бы больше %1 (предел XAC). Из них %2 — в блоке %3.
Вероятно, модель перегружена: интенсивность поступления не должна превышать 0,95 интенсивности обслуживания. Если столько транзактов нужно, добавьте в начало строку: REALLOCATE XAC,%4</translation>
    </message>
    <message>
        <source>There would be more than %1 transactions, which is the limit. %2 of them are in block %3.
The model is probably overloaded: keep the arrival rate at or below 0.95 of the service rate.</source>
        <translation>Транзактов стало бы больше %1, а это предел. Из них %2 — в блоке %3.
Вероятно, модель перегружена: интенсивность поступления не должна превышать 0,95 интенсивности обслуживания.</translation>
    </message>
</context>
<context>
    <name>typed-generate</name>
    <message>
        <source>GENERATE cannot be typed as a command.
To create a transaction, type SPLIT instead.</source>
        <translation>GENERATE нельзя ввести как команду.
Чтобы создать транзакт, введите SPLIT.</translation>
    </message>
</context>
<context>
    <name>unclosed-comment</name>
    <message>
        <source>this comment is never closed
End it with */.</source>
        <translation>этот комментарий не закрыт
Завершите его знаками */.</translation>
    </message>
</context>
<context>
    <name>unclosed-string</name>
    <message>
        <source>this string is never closed
End it with %1 on the same line.</source>
        <translation>эта строка не закрыта
Поставьте %1 до конца строки файла.</translation>
    </message>
</context>
<context>
    <name>undeclared</name>
    <message>
        <source>%1 is not declared.
Declare it first with INTEGER or REAL.</source>
        <translation>Переменная %1 не объявлена.
Сначала объявите её в INTEGER или REAL.</translation>
    </message>
    <message>
        <source>%1 is not declared as an array.</source>
        <translation>Переменная %1 не объявлена как массив.</translation>
    </message>
</context>
<context>
    <name>undefined-entity</name>
    <message>
        <source>no %2 statement defines %1
Add a line “%1 %2 …” before START.</source>
        <translation>%1 не описано командой %2
Добавьте строку «%1 %2 …» перед START.</translation>
    </message>
    <message>
        <source>no %2 statement defines %1
Did you mean %3?</source>
        <translation>%1 не описано командой %2
Возможно, имелось в виду %3?</translation>
    </message>
    <message>
        <source>%1 %2 is not defined.</source>
        <translation>Нет определения %1 %2.</translation>
    </message>
    <message>
        <source>%1 %2 is not defined.
Define it with a line such as &quot;%2 %1 …&quot; above START.</source>
        <translation>Нет определения %1 %2.
Добавьте выше START строку вида «%2 %1 …».</translation>
    </message>
</context>
<context>
    <name>undefined-label</name>
    <message>
        <source>the label %1 is not defined
Write it in front of the block that is meant.</source>
        <translation>метка %1 не определена
Напишите её перед нужным блоком.</translation>
    </message>
    <message>
        <source>the label %1 is not defined
Did you mean %2?</source>
        <translation>метка %1 не определена
Возможно, имелась в виду %2?</translation>
    </message>
</context>
<context>
    <name>unexpected-text</name>
    <message>
        <source>“%1” cannot stand here</source>
        <translation>«%1» не может здесь стоять</translation>
    </message>
    <message>
        <source>“%1” was expected here, not “%2”</source>
        <translation>здесь ожидалось «%1», а не «%2»</translation>
    </message>
</context>
<context>
    <name>unit</name>
    <message>
        <source>share of time</source>
        <translation>доля времени</translation>
    </message>
    <message>
        <source>time units</source>
        <translation>ед. времени</translation>
    </message>
    <message>
        <source>transactions</source>
        <translation>транзакты</translation>
    </message>
    <message>
        <source>entries</source>
        <translation>входы</translation>
    </message>
    <message>
        <source>storage units</source>
        <translation>каналы</translation>
    </message>
</context>
<context>
    <name>unknown-attribute</name>
    <message>
        <source>%1 is not a class of attributes
Only a class such as Q, X or FN can stand before $.</source>
        <translation>%1 — не класс СЧА
Перед $ может стоять только класс, например Q, X или FN.</translation>
    </message>
</context>
<context>
    <name>unknown-directive</name>
    <message>
        <source>;@%1 is not a directive, and has no effect
The directives are: %2.</source>
        <translation>;@%1 — не директива и ни на что не влияет
Директивы: %2.</translation>
    </message>
</context>
<context>
    <name>unknown-encoding</name>
    <message>
        <source>There is no encoding called %1.
Common ones are UTF-8, windows-1251, KOI8-R and CP866.</source>
        <translation>Кодировки с именем %1 нет.
Чаще всего встречаются UTF-8, windows-1251, KOI8-R и CP866.</translation>
    </message>
</context>
<context>
    <name>unknown-name</name>
    <message>
        <source>%1 is not defined.</source>
        <translation>Имя %1 не определено.</translation>
    </message>
    <message>
        <source>%1 is not defined.
Did you mean %2?</source>
        <translation>Имя %1 не определено.
Возможно, имелось в виду %2?</translation>
    </message>
</context>
<context>
    <name>unknown-verb</name>
    <message>
        <source>%1 is not a block or a command
Did you mean %2?</source>
        <translation>%1 — не блок и не команда
Может быть, %2?</translation>
    </message>
    <message>
        <source>%1 is not a block or a command
If this line is a comment, start it with ;.</source>
        <translation>%1 — не блок и не команда
Если эта строка — комментарий, начните её с ;.</translation>
    </message>
</context>
<context>
    <name>unmatched</name>
    <message>
        <source>%1 has no partner: each DO needs an ENDDO, and each IF an ENDIF.</source>
        <translation>У %1 нет пары: каждому DO нужен ENDDO, а каждому IF — ENDIF.</translation>
    </message>
</context>
<context>
    <name>unreachable</name>
    <message>
        <source>this %1 is unreachable: no transaction can ever reach it
Send transactions to it, for example with TRANSFER, or remove it.</source>
        <translation>этот блок %1 недостижим: ни один транзакт до него не дойдёт
Направьте в него транзакты, например блоком TRANSFER, или удалите его.</translation>
    </message>
    <message>
        <source>this %1 is unreachable: no transaction is ever sent to the label %2
Send transactions to it, for example with TRANSFER, or remove it.</source>
        <translation>этот блок %1 недостижим: ни один транзакт не направляется к метке %2
Направьте в него транзакты, например блоком TRANSFER, или удалите его.</translation>
    </message>
</context>
<context>
    <name>unreadable-file</name>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>Не удаётся прочитать %1: %2.</translation>
    </message>
</context>
<context>
    <name>unset-parameter</name>
    <message>
        <source>no block gives parameter %1 a value
Set it with ASSIGN first.</source>
        <translation>ни один блок не задаёт параметр %1
Сначала задайте его блоком ASSIGN.</translation>
    </message>
    <message>
        <source>no block gives parameter %1 a value
Did you mean %2?</source>
        <translation>ни один блок не задаёт параметр %1
Возможно, имелся в виду %2?</translation>
    </message>
</context>
<context>
    <name>unspecified</name>
    <message>
        <source>%1 is read while its value is UNSPECIFIED.</source>
        <translation>%1 читается, пока его значение — UNSPECIFIED.</translation>
    </message>
</context>
<context>
    <name>unused-numbers</name>
    <message>
        <source>%1, line %2: the model takes no value after number %3, but the line has more.
Read them too, with Word or a longer list, or remove them from the file.</source>
        <translation>%1, строка %2: модель не берёт значений после %3-го, а в строке их больше.
Прочитайте и их с помощью Word или более длинного списка либо удалите их из файла.</translation>
    </message>
</context>
<context>
    <name>variable-kind</name>
    <message>
        <source>%1 is defined by %2, so it is read as %3.</source>
        <translation>Переменная %1 определена через %2, поэтому читается как %3.</translation>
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
        <translation>семейство %1, ждёт родственника в %2</translation>
    </message>
    <message>
        <source>family %1, relatives missing: %2</source>
        <translation>семейство %1, не хватает транзактов: %2</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>заблокирован</translation>
    </message>
    <message>
        <source>awaits %1, units wanted: %2</source>
        <translation>ждёт %1, нужно каналов: %2</translation>
    </message>
    <message>
        <source>awaits %1</source>
        <translation>ждёт %1</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>осталось %1</translation>
    </message>
    <message>
        <source>stopped before block %1</source>
        <translation>остановлен перед блоком %1</translation>
    </message>
    <message>
        <source>units wanted: %1</source>
        <translation>нужно каналов: %1</translation>
    </message>
    <message>
        <source>also on the interrupt chain of %1</source>
        <translation>также в списке прерываний %1</translation>
    </message>
    <message>
        <source>also on the retry chain of %1</source>
        <translation>также в списке повторных попыток %1</translation>
    </message>
</context>
<context>
    <name>watch</name>
    <message>
        <source>The value is not a number.</source>
        <translation>Значение не является числом.</translation>
    </message>
    <message>
        <source>This is not an expression.</source>
        <translation>Это не выражение.</translation>
    </message>
</context>
<context>
    <name>which-experiment</name>
    <message>
        <source>CONDUCT must name the experiment, unless there is exactly one.</source>
        <translation>В CONDUCT нужно назвать эксперимент, если он не единственный.</translation>
    </message>
</context>
<context>
    <name>wrong-pair</name>
    <message>
        <source>%1 is taken by %2, which %3 does not undo
Write %4 here.</source>
        <translation>%1 занимают блоком %2, а %3 ему не пара
Напишите здесь %4.</translation>
    </message>
</context>
</TS>
